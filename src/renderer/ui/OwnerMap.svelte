<!-- @component Lies over a picture, outlines each character's cells, and dims or hides the cells that are nobody's. -->
<script lang="ts">
  import { cellsOwnedBy, NOBODY } from '../../shared/teaching/regions';
  import { cellsPath, outlinePath } from './cells';

  interface Props {
    owners: readonly number[];
    columns: number;
    toneOf: (character: number) => string;
    hidesEmpty?: boolean;
  }
  const { owners, columns, toneOf, hidesEmpty = false }: Props = $props();
  const empty = $derived([...owners.keys()].filter((cell) => owners[cell] === NOBODY));
  const characters = $derived(
    owners
      .filter((owner, cell) => owner > NOBODY && owners.indexOf(owner) === cell)
      .map((owner) => owner - 1),
  );
</script>

<svg viewBox="0 0 {columns} {owners.length / columns}" preserveAspectRatio="none" aria-hidden="true">
  <path class={hidesEmpty ? 'hidden' : 'dimmed'} d={cellsPath(empty, columns)} />
  {#each characters as character (character)}
    <path
      class="outline"
      d={outlinePath(cellsOwnedBy(owners, character), columns)}
      style:stroke={toneOf(character)}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .dimmed {
    fill: #17141fa6;
  }
  .hidden {
    fill: var(--panel);
    stroke: var(--line);
  }
  .outline {
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
  }
</style>
