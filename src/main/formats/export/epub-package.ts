/** The documents that describe a fixed-layout EPUB 3. */
import { randomUUID } from 'node:crypto';
import type { Edition } from '../../../shared/pages/edition';
import { textElement, titleOf, XML_DECLARATION } from './markup';

export const PACKAGE_PATH = 'EPUB/package.opf';
export const XHTML = 'application/xhtml+xml';

/** A file beside the package document. Its name is also its id. */
export interface Resource {
  name: string;
  mediaType: string;
  data: Uint8Array | string;
  properties?: 'nav' | 'svg' | 'cover-image';
}

export const CONTAINER = `${XML_DECLARATION}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="${PACKAGE_PATH}" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

export function xhtmlDocument(edition: Edition, head: string, body: string): string {
  return `${XML_DECLARATION}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" xmlns:xlink="http://www.w3.org/1999/xlink" lang="${edition.language}" xml:lang="${edition.language}">
<head>${textElement('title', titleOf(edition))}${head}</head>
<body>${body}</body>
</html>`;
}

export function navigation(pages: Resource[], edition: Edition): Resource {
  const link = (name: string, label: string): string => `<li><a href="${name}">${label}</a></li>`;
  const start = pages.slice(0, 1).map(({ name }) => link(name, textElement('span', titleOf(edition))));
  const all = pages.map(({ name }, index) => link(name, String(index + 1)));
  const body = `<nav epub:type="toc"><ol>${start.join('')}</ol></nav><nav epub:type="page-list" hidden=""><ol>${all.join('')}</ol></nav>`;
  return { name: 'nav.xhtml', mediaType: XHTML, properties: 'nav', data: xhtmlDocument(edition, '', body) };
}

export function packageDocument(resources: Resource[], pages: Resource[], edition: Edition): string {
  const { author, language, page, setup } = edition;
  const items = resources.map(({ name, mediaType, properties }) => {
    const more = properties ? ` properties="${properties}"` : '';
    return `<item id="${name}" href="${name}" media-type="${mediaType}"${more}/>`;
  });
  const hasSpreads = page.height > page.width && setup.layout !== 'webtoon';
  return `${XML_DECLARATION}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:${randomUUID()}</dc:identifier>
${textElement('dc:title', titleOf(edition))}${textElement('dc:creator', author)}
<dc:language>${language}</dc:language>
<meta property="dcterms:modified">${new Date().toISOString().replace(/\.\d+/, '')}</meta>
<meta property="rendition:layout">pre-paginated</meta>
<meta property="rendition:spread">${hasSpreads ? 'landscape' : 'none'}</meta>
<meta property="schema:accessibilityFeature">alternativeText</meta>
</metadata>
<manifest>
${items.join('\n')}
</manifest>
<spine page-progression-direction="${setup.rightToLeft ? 'rtl' : 'ltr'}">
${pages.map(({ name }) => `<itemref idref="${name}"/>`).join('\n')}
</spine>
</package>`;
}
