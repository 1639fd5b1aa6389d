import type { Caret } from './writing';

/** The height at which a character of an element's text is shown. */
function topAt(element: HTMLElement, offset: number): number {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let left = offset;
  for (let node = texts.nextNode(); node instanceof Text; node = texts.nextNode()) {
    if (left < node.length) {
      const range = new Range();
      range.setStart(node, left);
      range.setEnd(node, left + 1);
      return range.getBoundingClientRect().top;
    }
    left -= node.length;
  }
  return 0;
}

/** A textarea does not tell where its lines wrap, so that is read from the copy of its text behind it. */
export function caretIn(field: HTMLTextAreaElement, copy: HTMLElement): Caret {
  const { selectionStart: start, selectionEnd: end, value } = field;
  return {
    start,
    end,
    isOnFirstLine: () => topAt(copy, start) === topAt(copy, 0),
    isOnLastLine: () => topAt(copy, end) === topAt(copy, value.length),
  };
}
