<script lang="ts">
  import type { Character } from '../../shared/document/character';
  import CharacterPicture from './CharacterPicture.svelte';

  const { character, size = 40 }: { character: Character; size?: number } = $props();
</script>

<span style:width="{size}px" style:height="{size}px"><CharacterPicture {character} face /></span>

<style>
  span {
    display: block;
    flex: none;
    overflow: hidden;
    border-radius: 50%;
    background: var(--tile);
  }
</style>
