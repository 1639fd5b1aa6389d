<script lang="ts">
  import type { Stroke } from '../../shared/document/frame';

  const COLOURS = {
    Black: '#33263b',
    Red: '#d92d20',
    Yellow: '#f5b82e',
    Green: '#2f9e5b',
    Blue: '#2f6fde',
    White: '#ffffff',
  };

  let { ink = $bindable(), widest }: { ink: Pick<Stroke, 'colour' | 'width'>; widest: number } = $props();
</script>

<div class="row" role="group" aria-label="Ink">
  {#each Object.entries(COLOURS) as [name, colour] (name)}
    <button
      aria-label={name}
      title={name}
      aria-pressed={ink.colour === colour}
      style:background={colour}
      onclick={() => (ink = { ...ink, colour })}
    ></button>
  {/each}
  <input
    type="color"
    aria-label="Other colour"
    title="Other colour"
    value={ink.colour}
    oninput={(event) => (ink = { ...ink, colour: event.currentTarget.value })}
  />
  <input
    type="range"
    aria-label="Line width"
    title="Line width"
    min="0.002"
    max={widest}
    step="0.002"
    value={ink.width}
    oninput={(event) => (ink = { ...ink, width: event.currentTarget.valueAsNumber })}
  />
</div>

<style>
  button {
    flex: none;
    width: 20px;
    height: 20px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--panel),
      0 0 0 4px var(--accent);
  }
  [type='color'] {
    flex: none;
    width: 20px;
    height: 20px;
    border: 0;
    border-radius: 50%;
    background: conic-gradient(in oklch longer hue, #f66, #f66);
    cursor: pointer;
  }
  ::-webkit-color-swatch {
    opacity: 0;
  }
  [type='range'] {
    width: 72px;
  }
</style>
