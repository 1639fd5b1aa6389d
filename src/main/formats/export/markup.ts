/** Pieces of the XML and HTML that several formats write. */
import type { Edition } from '../../../shared/pages/edition';
import { escapeXml } from '../../../shared/picture/markup';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** An element that holds only text, or nothing where there is no text. */
export function textElement(name: string, text: string | number): string {
  return text === '' ? '' : `<${name}>${escapeXml(String(text))}</${name}>`;
}

export function titleOf({ title }: Edition): string {
  return title || 'Untitled';
}

export function htmlDocument(edition: Edition, style: string, body: string): string {
  const { language, author } = edition;
  return [
    `<!doctype html>\n<html lang="${language}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    author && `<meta name="author" content="${escapeXml(author)}">`,
    `${textElement('title', titleOf(edition))}<style>${style}</style></head>\n<body>${body}</body></html>\n`,
  ].join('');
}
