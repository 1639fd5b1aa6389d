/** Small files of each format, and short ways to read them. */
import { strToU8, zipSync } from 'fflate';
import { readManuscript } from '../../../src/main/formats/readers';
import type { Story } from '../../../src/shared/document/story';
import { cutManuscript } from '../../../src/shared/story/manuscript';

export async function storyIn(name: string, content: string | Uint8Array): Promise<Story> {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return cutManuscript(await readManuscript(name, bytes), 'sentences');
}

export async function textsIn(name: string, content: string | Uint8Array): Promise<string[]> {
  return (await storyIn(name, content)).frames.map(({ text }) => text);
}

export const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const run = (text: string): string => `<w:r><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

export function wordParagraph(text: string, style?: string): string {
  return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${run(text)}</w:p>`;
}

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export function docx(body: string[], styles: Record<string, string> = {}): Uint8Array {
  const named = Object.entries(styles).map(
    ([id, name]) => `<w:style w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${WORD}><w:body>${body.join('')}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${WORD}>${named.join('')}</w:styles>`),
  });
}

export function fdxParagraph(type: string, ...runs: string[]): string {
  const texts = runs.map((text) => `<Text Style="Bold">${escaped(text)}</Text>`);
  return `<Paragraph Type="${type}">\n  ${texts.join('\n  ')}\n</Paragraph>`;
}

export function fdx(paragraphs: string[], more = ''): string {
  const content = `<Content>${paragraphs.join('\n')}</Content>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<FinalDraft DocumentType="Script">${content}${more}</FinalDraft>`;
}
