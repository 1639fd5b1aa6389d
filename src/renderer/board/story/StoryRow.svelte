<script lang="ts">
  import { changeFrames } from '../../../shared/edits/frames';
  import { useEditor } from '../../state/editor.svelte';
  import { selectModeOf } from '../../state/selection.svelte';
  import { useBoard } from '../board.svelte';
  import { frameSource, frameTarget } from '../frame-drag';
  import StoryText from './StoryText.svelte';

  const { id, index }: { id: string; index: number } = $props();
  const editor = useEditor();
  const { store, selection } = editor;
  const board = useBoard();
  const frame = $derived(store.project.frames[id]);
  const selected = $derived(selection.frameIds.includes(id));
  const isHeading = $derived(board.headingId === id);

  function writeHeading(heading: string): void {
    store.apply(changeFrames(store.project, [id], { heading, reading: null }), `heading ${id}`);
  }
</script>

<div class="entry" {...frame && frameTarget(editor, id, 'y')}>
  {#if frame && (frame.heading || isHeading)}
    <input
      aria-label="Scene heading at frame {index + 1}"
      placeholder="Scene heading"
      tabindex={selected ? 0 : -1}
      value={frame.heading}
      oninput={(event) => writeHeading(event.currentTarget.value)}
      onkeydown={(event) =>
        event.key === 'Enter' && (event.preventDefault(), (board.caret = { id, offset: 0 }))}
      onfocus={() => (board.headingId = id)}
      onblur={() => (board.headingId = null)}
      {@attach (input) => void (isHeading && input.focus())}
    />
  {/if}
  <div class={['line', { selected }]}>
    {#if frame}
      <button
        class="number"
        tabindex="-1"
        aria-label="Select frame {index + 1}"
        title="Click to select, drag to move"
        onclick={(event) => selection.select(id, selectModeOf(event))}
        {...frameSource(editor, id)}
      >
        {index + 1}
      </button>
    {:else}
      <span class="number">{index + 1}</span>
    {/if}
    <StoryText {id} {index} {frame} />
  </div>
</div>

<style>
  .entry {
    padding: 1px 12px;
    /* The list hides a new row until it has measured it, and a hidden row cannot take the caret. */
    visibility: visible;
  }
  .entry:global([data-drop='before']) {
    box-shadow: inset 0 2px var(--accent);
  }
  .entry:global([data-drop='after']) {
    box-shadow: inset 0 -2px var(--accent);
  }
  input {
    width: 100%;
    margin: 8px 0 2px;
    padding-left: 32px;
    border-color: transparent;
    background: none;
    font-size: 12px;
    font-weight: 700;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }
  .line {
    display: flex;
    border-radius: var(--radius);
  }
  .line:hover {
    background: var(--well);
  }
  .line.selected {
    background: var(--accent-soft);
  }
  .line:has(:global(textarea:focus)) {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .number {
    display: grid;
    align-content: start;
    min-width: 30px;
    padding: 9px 4px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 24px;
    text-align: center;
  }
  button {
    cursor: grab;
  }
</style>
