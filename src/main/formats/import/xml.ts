/** XML from strangers. The parser expands no entity of the file's own, and opens nothing. */
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';

const MOST_TAGS = 1_000_000;
const DEEPEST = 100;

export function elementsIn(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (!name || child.name === name),
  );
}

/** The first element at the end of a path of names. */
export function elementAt(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => elementsIn(element, name)[0], parent);
}

function hasTooManyTags(text: string): boolean {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0 && tags <= MOST_TAGS; at = text.indexOf('<', at + 1)) tags++;
  return tags > MOST_TAGS;
}

function isDeeperThan(depth: number, element: XmlElement): boolean {
  return depth === 0 || elementsIn(element).some((child) => isDeeperThan(depth - 1, child));
}

export function rootOf(text: string): XmlElement {
  if (text.includes('<!ENTITY')) throw new Error('its XML declares entities, which are never read.');
  if (hasTooManyTags(text)) throw new Error('its XML has over a million tags.');
  try {
    const { root } = parseXml(text.trimStart());
    if (root && !isDeeperThan(DEEPEST, root)) return root;
  } catch (error) {
    if (error instanceof XmlError)
      throw new Error(`the file is damaged: its XML breaks at line ${error.line}.`, { cause: error });
    // The parser is recursive, so it runs out of stack on the deepest files.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Error(`its XML is nested over ${DEEPEST} deep.`);
}
