<!-- @component One photo with its part of the story. Only the current one is in the Tab key's path. -->
<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { changeFrames } from '../../../shared/edits/frames';
  import type { PhotoFrame } from '../../../shared/edits/photos';
  import { findRepeated } from '../../../shared/photos/album';
  import { isEditedByAuthor } from '../../../shared/photos/telling';
  import { frameSource, frameTarget } from '../../board/frame-drag';
  import { useEditor } from '../../state/editor.svelte';
  import Button from '../../ui/Button.svelte';
  import LitPhoto from '../LitPhoto.svelte';
  import TracedText from '../TracedText.svelte';
  import Card from './Card.svelte';

  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

  const { frame, index }: { frame: PhotoFrame; index: number } = $props();
  const editor = useEditor();
  const { album, store, selection, commands } = editor;
  let handle: HTMLElement | undefined = $state();

  const { id, text } = $derived(frame);
  const { caption, file } = $derived(frame.photo);
  const number = $derived(index + 1);
  const isCurrent = $derived(album.index === index);
  const tabindex = $derived(isCurrent ? 0 : -1);
  const isBusy = $derived(album.teller.busyId === id);
  const repeated = $derived(
    findRepeated(
      frame.photo,
      album.frames.slice(0, index).map((each) => each.photo),
    ),
  );

  $effect(() => {
    if (!isCurrent || !album.isFocusDue) return;
    album.isFocusDue = false;
    handle?.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) album.goTo(index + step);
    else if (event.key === 'Delete' || event.key === 'Backspace') commands.run('deleteFrames');
    else return;
    event.preventDefault();
  }

  function run(command: 'regenerate' | 'deleteFrames'): void {
    selection.select(id);
    commands.run(command);
  }
</script>

<div class="part" aria-busy={isBusy} onfocusin={() => selection.select(id)} {...frameTarget(editor, id, 'y')}>
  <Card {isCurrent}>
    {#snippet photo()}
      <button
        bind:this={handle}
        aria-label="Photo {number}: {file}"
        aria-current={isCurrent}
        title="Drag to move"
        {tabindex}
        {onkeydown}
        {...frameSource(editor, id)}
      >
        <LitPhoto {frame} />
        <span class="number">{number}</span>
      </button>
    {/snippet}
    <div class="text">
      <TracedText
        aria-label="Photo {number} text"
        placeholder={isBusy && caption ? 'Writing…' : 'Its part of the story goes here.'}
        value={text}
        {index}
        {tabindex}
        oninput={(event) =>
          store.apply(changeFrames(store.project, [id], { text: event.currentTarget.value }), `text ${id}`)}
      />
    </div>
    {#if repeated}<p class="tag repeat one-line">Looks like a repeat of {repeated.file}</p>{/if}
    <div class="row foot">
      {#if isBusy}<span class="pulse"></span>{/if}
      <p class="muted grow one-line caption" title={caption}>{caption || (isBusy ? 'Looking…' : file)}</p>
      {#if isEditedByAuthor(frame)}
        <span class="tag" title="The writer never changes them. Clear them to have this part rewritten.">
          Your words
        </span>
      {:else}
        <Button
          icon={RefreshCw}
          label="Rewrite part {number}"
          aria-disabled={album.isBusy}
          {tabindex}
          onclick={() => run('regenerate')}
        />
      {/if}
      <Button icon={Trash} label="Remove photo {number}" {tabindex} onclick={() => run('deleteFrames')} />
    </div>
  </Card>
</div>

<style>
  .part {
    display: flow-root;
  }
  .part:global([data-drop='before']) {
    box-shadow: inset 0 3px var(--accent);
  }
  .part:global([data-drop='after']) {
    box-shadow: inset 0 -3px var(--accent);
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    cursor: grab;
  }
  .number {
    position: absolute;
    top: 6px;
    left: 6px;
    min-width: 22px;
    padding: 0 6px;
    border-radius: 11px;
    background: var(--panel);
    font-size: 11px;
    font-weight: 600;
    line-height: 22px;
    box-shadow: var(--shadow);
  }
  .text {
    display: flex;
    flex: auto;
    font-size: 16px;
    line-height: 25px;
  }
  .foot {
    gap: 2px;
    padding-left: 8px;
    font-size: 12px;
  }
  .foot :global(button) {
    color: var(--muted);
  }
  .foot :global([aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }
  .tag {
    padding: 2px 8px;
    border-radius: 10px;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: 12px;
    font-weight: 500;
    white-space: nowrap;
  }
  .repeat {
    align-self: start;
    max-width: calc(100% - 8px);
    margin-left: 8px;
    background: var(--caution-soft);
    color: var(--ink);
  }
  .pulse {
    width: 8px;
    height: 8px;
    margin-right: 6px;
    border-radius: 50%;
    background: var(--accent);
    /* In steps, so that it takes no time from the models. */
    animation: pulse 1.4s steps(2, jump-none) infinite;
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
</style>
