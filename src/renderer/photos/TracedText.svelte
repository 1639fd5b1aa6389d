<!-- @component A text field in which words from the photos are underlined, and show their source under pointer or caret. -->
<script lang="ts">
  import type { HTMLTextareaAttributes } from 'svelte/elements';
  import { useEditor } from '../state/editor.svelte';
  import { pointsAt } from './pointing';
  import type { Source } from './sources';

  interface Props extends HTMLTextareaAttributes {
    value: string;
    /** Of the photo that the text belongs to. */
    index: number;
  }
  const { value, index, oninput, ...rest }: Props = $props();
  const { album } = useEditor();
  let copy: HTMLElement;
  let field: HTMLTextAreaElement;
  /** Runs ahead of `value` where the parent takes the text only once it is finished. */
  let text = $derived(value);
  const words = $derived(album.sources.trace(text, index));
  const ownId = $derived(album.frames[index]?.id);

  function sourceAtCaret(): Source | null {
    const { selectionStart, selectionEnd } = field;
    return words.find(({ start, end }) => start <= selectionStart && selectionEnd <= end)?.source ?? null;
  }

  /** The field lies over the marks, so they get no events of their own. */
  function onpointermove({ x, y }: PointerEvent): void {
    const isUnder = (box: DOMRect): boolean =>
      box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    const at = [...copy.children].findIndex((mark) => [...mark.getClientRects()].some(isUnder));
    album.hovered = words[at]?.source ?? null;
  }

  function followCaret(): void {
    if (document.activeElement === field) album.focused = sourceAtCaret();
  }
</script>

<div class="traced" {@attach pointsAt(album, () => null)}>
  <!-- prettier-ignore -->
  <div class="copy" aria-hidden="true" bind:this={copy}>{#each words as { start, end, source }, at (at)}{text.slice(words[at - 1]?.end ?? 0, start)}<mark
    class={{ borrowed: source.frameId !== ownId, shown: source === album.shown }}>{text.slice(start, end)}</mark
  >{/each}{text.slice(words.at(-1)?.end ?? 0)}&ZeroWidthSpace;</div>
  <textarea
    bind:this={field}
    value={text}
    oninput={(event) => {
      text = field.value;
      oninput?.(event);
    }}
    onselectionchange={followCaret}
    onkeydowncapture={() => (album.hovered = null)}
    {onpointermove}
    {...rest}></textarea>
</div>

<style>
  .traced {
    position: relative;
    flex: auto;
    padding: 5px 8px;
    border-radius: var(--radius);
  }
  .copy {
    color: transparent;
    overflow-wrap: break-word;
    white-space: pre-wrap;
  }
  mark {
    border-bottom: 2px solid color-mix(in oklab, var(--accent) 55%, transparent);
    background: none;
    color: inherit;
  }
  .borrowed {
    border-bottom: 2px dotted light-dark(#b86e00, #f0b657);
  }
  .shown {
    border-radius: 4px 4px 0 0;
    background: color-mix(in oklab, var(--accent) 20%, transparent);
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: inherit;
    overflow: hidden;
    border: 0;
    outline-offset: -1px;
    background: none;
    field-sizing: fixed;
  }
</style>
