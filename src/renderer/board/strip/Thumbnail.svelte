<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { useEditor } from '../../state/editor.svelte';
  import { selectModeOf } from '../../state/selection.svelte';
  import FramePicture from '../../ui/FramePicture.svelte';
  import { frameSource, frameTarget } from '../frame-drag';

  const { id, index }: { id: string; index: number } = $props();
  const editor = useEditor();
  const { store, selection, drawer, painter } = editor;
  const frame = $derived(store.project.frames[id]);
  const currentAt = $derived(selection.frameId === id ? index : null);

  function keepInView(element: HTMLElement): void {
    if (currentAt !== null) element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
</script>

{#if frame}
  <!-- The list has the focus and takes the keys. -->

  <div
    id="frame-{id}"
    class="thumbnail"
    role="option"
    aria-selected={selection.frameIds.includes(id)}
    aria-busy={drawer.isDue(frame) || painter.isDue(frame)}
    aria-posinset={index + 1}
    aria-setsize={store.frameIds.length}
    onclick={(event) => selection.select(id, selectModeOf(event))}
    {@attach keepInView}
    {...frameSource(editor, id)}
    {...frameTarget(editor, id, 'x')}
  >
    <div class="picture">
      <FramePicture {frame} />
      {#if frame.locked}<span class="badge lock"><Lock size={11} aria-label="Locked" role="img" /></span>{/if}
      {#if frame.heading}<span class="badge heading one-line">{frame.heading}</span>{/if}
    </div>
    <p><b>{index + 1}</b> · {frame.text}</p>
  </div>
{/if}

<style>
  .thumbnail {
    width: var(--width);
    padding: 14px 6px 0;
    cursor: pointer;
  }
  .thumbnail:global([data-drop='before']) {
    box-shadow: inset 3px 0 var(--accent);
  }
  .thumbnail:global([data-drop='after']) {
    box-shadow: inset -3px 0 var(--accent);
  }
  .picture {
    position: relative;
    width: var(--picture-width);
    border-radius: 6px;
    box-shadow: 0 0 0 1px var(--line);
    outline: 2px solid transparent;
    outline-offset: 1px;
  }
  :hover > .picture {
    outline-color: var(--line-strong);
  }
  [aria-selected='true'] > .picture {
    outline-color: var(--accent);
    box-shadow: var(--focus-ring);
  }
  [aria-busy='true'] > .picture {
    opacity: 0.55;
    transition: opacity 0.2s 0.6s;
  }
  .badge {
    position: absolute;
    padding: 2px 5px;
    border-radius: 4px;
    background: #211c2bdd;
    color: white;
    font-size: 10px;
    font-weight: 600;
    line-height: 12px;
  }
  .lock {
    right: 4px;
    bottom: 4px;
    display: grid;
    padding: 3px;
  }
  .heading {
    top: 4px;
    left: 4px;
    max-width: calc(100% - 8px);
    text-transform: uppercase;
  }
  p {
    display: -webkit-box;
    margin-top: 7px;
    overflow: hidden;
    color: var(--muted);
    font-size: 11.5px;
    line-height: 15px;
    line-clamp: 2;
    -webkit-line-clamp: 2;
    -webkit-box-orient: vertical;
  }
  [aria-selected='true'] p {
    color: var(--ink);
  }
  b {
    font-weight: 600;
  }
</style>
