<!-- @component A palette, and a well for any other colour. -->
<script lang="ts">
  import { sentenceCase } from '../../../shared/words';
  import Line from './Line.svelte';

  interface Props {
    label: string;
    value: string;
    /** By name, or as a list of shades. */
    palette: Readonly<Record<string, string>> | readonly string[];
    /** `isSliding` while the author moves about in the well. */
    onchange: (colour: string, isSliding: boolean) => void;
  }
  const { label, value, palette, onchange }: Props = $props();
  const group = $props.id();
  const nameOf = (key: string): string =>
    Array.isArray(palette) ? `Shade ${Number(key) + 1}` : sentenceCase(key);
</script>

<Line {label}>
  <div role="group" aria-label={label}>
    {#each Object.entries(palette) as [key, colour] (key)}
      <input
        type="radio"
        name={group}
        aria-label={nameOf(key)}
        title={nameOf(key)}
        checked={colour === value}
        style:background={colour}
        onchange={() => onchange(colour, false)}
      />
    {/each}
    <input
      type="color"
      aria-label="Any colour"
      title="Any colour"
      {value}
      oninput={(event) => onchange(event.currentTarget.value, true)}
    />
  </div>
</Line>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(11, 1fr);
    gap: 3px;
  }
  input {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    margin: 0;
    padding: 0;
    border: 1px solid var(--hover);
    border-radius: 50%;
    outline-offset: 3px;
    appearance: none;
    cursor: pointer;
  }
  :checked {
    box-shadow:
      0 0 0 1.5px var(--panel),
      0 0 0 3px var(--accent);
  }
  [type='color'] {
    grid-column: -2;
    background: conic-gradient(#f66, #fd5, #6d7, #5cf, #a7f, #f66);
  }
  ::-webkit-color-swatch-wrapper {
    opacity: 0;
  }
</style>
