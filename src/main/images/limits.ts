/** Refuses a picture that would take too long or too much memory to draw, before anything decodes it. */
import { unescape } from 'node:querystring';
import type { XmlElement } from '@rgrove/parse-xml';
import { imageSize } from 'image-size';
import { WEIGHTS_MEDIA_TYPE, type StoredImage } from '../../shared/ipc/images';
import { decodeText } from '../formats/import/text';
import { elementsIn, rootOf } from '../formats/import/xml';

const MOST_MEGAPIXELS = 120;
const MOST_SHAPES = 200_000;
const MOST_ENTITY_CHARACTERS = 20e6;
const DEEPEST_SVG_IN_SVG = 3;

const GZIP = Buffer.from([0x1f, 0x8b]);
/** Illustrator names its namespaces and styles in this way. Any other kind of entity is left for `rootOf` to refuse. */
const PLAIN_ENTITY = /<!ENTITY\s+([\w.-]+)\s+"([^"&%<]*)"\s*>/g;
const DATA_URL = /^\s*data:[^,]*?(;base64)?,/i;

export function refuseIfVast({ width, height }: { width: number; height: number }): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Error(`${width} × ${height} is over the limit of ${MOST_MEGAPIXELS} megapixels.`);
}

function withoutEntities(text: string): string {
  const values = new Map([...text.matchAll(PLAIN_ENTITY)].map(([, name, value = '']) => [name, value]));
  let added = 0;
  return text.replace(PLAIN_ENTITY, '').replace(/&([\w.-]+);/g, (reference, name: string) => {
    const value = values.get(name) ?? reference;
    if ((added += value.length) > MOST_ENTITY_CHARACTERS) throw new Error('its entities are too large.');
    return value;
  });
}

const linkOf = ({ attributes }: XmlElement): string =>
  Object.entries(attributes).find(([name]) => /^(.*:)?href$/.test(name))?.[1] ?? '';

const everyElement = (element: XmlElement): XmlElement[] => [
  element,
  ...elementsIn(element).flatMap(everyElement),
];

/** Counts a shape each time that it is reused, since a few lines of reuse can stand for billions. */
function refuseIfCrowded(root: XmlElement, all: XmlElement[]): void {
  const byId = new Map(all.toReversed().map((element) => [`#${element.attributes.id}`, element]));
  const waiting = [root];
  for (let shapes = 0, element; (element = waiting.pop()); shapes++) {
    if (shapes + waiting.length > MOST_SHAPES)
      throw new Error(`this drawing has over ${MOST_SHAPES.toLocaleString('en-GB')} shapes.`);
    const reused = /^(.*:)?use$/.test(element.name) ? byId.get(linkOf(element).trim()) : undefined;
    for (const next of reused ? [reused] : elementsIn(element)) waiting.push(next);
  }
}

function admitSvg(text: string, depth: number): void {
  if (depth > DEEPEST_SVG_IN_SVG) throw new Error('this drawing has too many drawings inside each other.');
  const root = rootOf(withoutEntities(text));
  const all = everyElement(root);
  refuseIfCrowded(root, all);
  for (const link of all.map(linkOf)) {
    const [start, isBase64] = DATA_URL.exec(link) ?? [];
    if (!start) continue;
    const data = link.slice(start.length);
    admitPicture(isBase64 ? Buffer.from(data, 'base64') : Buffer.from(unescape(data)), depth + 1);
  }
}

/** Throws the reason. Bytes that are no picture at all pass, since the decoder refuses those at once. */
export function admitPicture(bytes: Uint8Array, depth = 0): void {
  if (GZIP.equals(bytes.subarray(0, GZIP.length)))
    throw new Error('this file is compressed. Unpack it first.');
  if (/^\s*(<|\s$)/.test(decodeText(bytes.subarray(0, 4096)))) return admitSvg(decodeText(bytes), depth);
  refuseIfVast(declaredSize(bytes));
}

export function isWithinLimits({ mediaType, bytes }: StoredImage): boolean {
  // Weights begin with a length, whose bytes could pass for the start of a picture, and then with JSON.
  if (mediaType === WEIGHTS_MEDIA_TYPE && bytes[8] === '{'.charCodeAt(0)) return true;
  try {
    admitPicture(bytes);
    return true;
  } catch {
    return false;
  }
}

function declaredSize(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}
