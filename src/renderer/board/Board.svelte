<script lang="ts">
  import { untrack } from 'svelte';
  import { useEditor } from '../state/editor.svelte';
  import { Board, provideBoard } from './board.svelte';
  import { boardCommands } from './board-commands';
  import { copyFrames, pasteFrames, usePictures } from './clipboard';
  import Inspector from './inspector/Inspector.svelte';
  import StepStrip from './painted/StepStrip.svelte';
  import Desk from './stage/Desk.svelte';
  import StoryPane from './story/StoryPane.svelte';
  import Filmstrip from './strip/Filmstrip.svelte';
  import Welcome from './Welcome.svelte';

  const editor = useEditor();
  const { selection, commands, notices } = editor;
  const board = provideBoard(new Board(editor));
  const frame = $derived(selection.frame);

  const isEmpty = $derived(!frame);

  $effect(() => {
    if (isEmpty) board.caret = { id: untrack(() => board.nextId), offset: 0 };
  });
  $effect(() => commands.handle(boardCommands(editor, board)));

  /** Text fields, selected text and dialogs keep the clipboard's usual meaning. */
  function isForFrames(): boolean {
    const isText = document.activeElement?.matches('input, textarea') || getSelection()?.toString();
    return !isText && !document.querySelector(':modal');
  }

  function oncopy(event: ClipboardEvent): void {
    if (!frame || !event.clipboardData || !isForFrames()) return;
    event.preventDefault();
    copyFrames(editor, event.clipboardData);
    if (event.type === 'cut') commands.run('deleteFrames');
  }

  function onpaste(event: ClipboardEvent): void {
    const data = event.clipboardData;
    if (!data || event.defaultPrevented) return;
    // A word processor puts a picture of the words beside the words.
    const isPicture = data.files.length > 0 && (isForFrames() || !data.getData('text/plain'));
    if (!isPicture && !isForFrames()) return;
    event.preventDefault();
    void notices.attempt(() =>
      isPicture ? usePictures(editor, board, [...data.files]) : pasteFrames(editor, board, data),
    );
  }
</script>

<svelte:document {oncopy} oncut={oncopy} {onpaste} />

<div class={['board', { isEmpty }]}>
  <StoryPane />
  {#if frame}
    <section aria-label="Current frame">
      <Desk {frame} />
      <StepStrip {frame} />
      <Filmstrip />
    </section>
    <Inspector {frame} />
  {:else}
    <Welcome />
  {/if}
</div>

<style>
  .board {
    --story-width: clamp(260px, 23.5vw, 420px);
    display: grid;
    grid-template: 100% / var(--story-width) minmax(0, 1fr) 280px;
    height: 100%;
  }
  .isEmpty {
    grid-template-columns: var(--story-width) minmax(0, 1fr);
  }
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
</style>
