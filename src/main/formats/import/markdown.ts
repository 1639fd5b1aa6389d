/** Markdown, without its markup. HTML stays text, apart from comments and line breaks. */
import MarkdownIt, { type Token } from 'markdown-it';
import type { Manuscript } from '../../../shared/story/manuscript';
import { BREAK, proseOf, type Line } from './prose';
import { isScreenplay } from './screenplay';
import { oneLine, replaceMarked, textOf, withinLimits } from './text';
import { screenplayOf } from './typed-screenplay';

const DEEPEST = 50;
const FRONT_MATTER = /^---\n([\w-]+:[^]*?)\n(?:---|\.\.\.)(?:\n|$)/;

// An indented paragraph in a story is not code.
const parser = MarkdownIt().disable('code');

function wordsOf({ type, content }: Token): string {
  if (type.endsWith('break')) return '\n';
  return type === 'image' ? '' : content.replace(/<br ?\/?>/gi, '\n');
}

function roleAt(tokens: Token[], index: number): Line['role'] {
  const opener = tokens[index - 1];
  if (opener?.type === 'heading_open') return opener.tag === 'h1' || index === 1 ? 'title' : 'heading';
  return tokens[index - 2]?.type === 'list_item_open' ? 'item' : undefined;
}

function linesOf(markdown: string): Line[] {
  const tokens = parser.parse(markdown, {});
  // Deeper still, the parser would drop text without a word.
  if (tokens.some(({ level }) => level > DEEPEST)) throw new Error(`it is nested over ${DEEPEST} deep.`);
  return tokens.flatMap((token, index) => {
    if (token.type !== 'inline' && token.type !== 'fence') return [];
    const role = roleAt(tokens, index);
    const words = (token.children ?? [token]).map(wordsOf).join('');
    return [...(role ? [oneLine(words)] : words.split('\n')).map((text) => ({ text, role })), BREAK];
  });
}

export function readMarkdown(bytes: Uint8Array): Manuscript {
  const text = withinLimits(textOf(bytes));
  const [front = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const field = (key: string): string =>
    (new RegExp(`^${key}:(.*)$`, 'im').exec(fields)?.[1] ?? '').trim().replace(/^(["'])(.*)\1$/, '$2');
  const lines = linesOf(replaceMarked(text.slice(front.length), ['<!--', '-->'], () => ''));
  const title = field('title');
  const repeatsTitle = lines[0]?.text === title;
  const titled: Line[] = title
    ? [{ text: title, role: 'title' }, BREAK, ...lines.slice(Number(repeatsTitle))]
    : lines;
  const manuscript = isScreenplay(lines.map((line) => line.text)) ? screenplayOf(titled) : proseOf(titled);
  return { ...manuscript, author: field('author') || manuscript.author };
}
