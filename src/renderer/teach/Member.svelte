<!-- @component A name from a world's cast, with the colour that marks it. -->
<script lang="ts">
  import { toneOf } from './labels';

  const { name, character }: { name: string; character: number } = $props();
</script>

<span class="row"><i style:background={toneOf(character)}></i><span class="one-line">{name}</span></span>

<style>
  .row {
    min-width: 0;
    gap: 7px;
    font-weight: 500;
  }
  i {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
</style>
