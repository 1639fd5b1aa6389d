<!-- @component The text of one frame, or with no frame the place to write the next. -->
<script lang="ts">
  import type { Frame } from '../../../shared/document/frame';
  import { correctMention, currentMentions } from '../../../shared/edits/mentions';
  import { useEditor } from '../../state/editor.svelte';
  import { useBoard } from '../board.svelte';
  import { focusStage } from '../stage/tools';
  import { caretIn } from './caret';
  import MentionMenu from './MentionMenu.svelte';
  import Underlines from './Underlines.svelte';
  import { Writing } from './writing';

  const { id, index, frame }: { id: string; index: number; frame: Frame | undefined } = $props();
  const editor = useEditor();
  const { selection, commands, notices } = editor;
  const board = useBoard();
  const writing = new Writing(editor, board);
  let field: HTMLTextAreaElement;
  let holder: HTMLElement;
  let asked = $state.raw<{ offset: number; takesFocus: boolean } | null>(null);

  const text = $derived(frame?.text ?? '');
  const isCurrent = $derived(selection.frameId === id);
  // The underlines stay while the frame is read again.
  let reading = $state.raw<Frame['reading']>(null);
  $effect.pre(() => {
    if (frame?.reading) reading = frame.reading;
  });
  const mentions = $derived(currentMentions({ text, reading }));
  const open = $derived(mentions.find(({ start }) => start === asked?.offset));
  const invitation = $derived(index === 0 ? 'Type or paste your story…' : 'Keep writing…');

  $effect(() => {
    if (board.caret?.id !== id) return;
    const offset = Math.min(board.caret.offset, text.length);
    board.caret = null;
    field.focus();
    field.setSelectionRange(offset, offset);
  });
  $effect(() => (isCurrent ? commands.handle({ correctMention: askByKey }) : undefined));

  function askByKey(): void {
    const mention = mentions.findLast(({ start }) => start <= field.selectionStart) ?? mentions[0];
    if (mention) asked = { offset: mention.start, takesFocus: true };
    else notices.tell('This frame mentions nobody.');
  }

  function onclick(): void {
    const { selectionStart, selectionEnd } = field;
    const mention = mentions.find(({ start, end }) => start <= selectionStart && selectionStart < end);
    asked = mention && selectionStart === selectionEnd ? { offset: mention.start, takesFocus: false } : null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape' && !asked) focusStage();
    asked = null;
    if (writing.press(id, event.key, caretIn(field, holder))) event.preventDefault();
  }

  function onpaste(event: ClipboardEvent): void {
    const prose = event.clipboardData?.getData('text/plain') ?? '';
    if (writing.paste(id, caretIn(field, holder), prose)) event.preventDefault();
  }
</script>

<div class="text grow" bind:this={holder}>
  <Underlines {text} {mentions} {open} />
  <textarea
    bind:this={field}
    aria-label={frame ? `Frame ${index + 1} text` : 'Next frame'}
    placeholder={frame ? 'What happens here?' : invitation}
    tabindex={isCurrent || !frame ? 0 : -1}
    value={text}
    oninput={() => writing.write(id, field.value)}
    onfocus={() => frame && !isCurrent && selection.select(id)}
    {onclick}
    {onkeydown}
    {onpaste}></textarea>
  {#if frame && asked && open}
    <MentionMenu
      words={text.slice(open.start, open.end)}
      mention={open}
      takesFocus={asked.takesFocus}
      onchange={(characters) => board.changeFrame(correctMention({ ...frame, reading }, open, characters))}
      onclose={() => (asked = null)}
    />
  {/if}
</div>

<style>
  .text {
    position: relative;
    padding: 9px 10px 9px 2px;
    font-size: 15px;
    line-height: 23px;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    padding: inherit;
    overflow: hidden;
    border: 0;
    outline: 0;
    background: none;
    field-sizing: fixed;
    height: 100%;
  }
</style>
