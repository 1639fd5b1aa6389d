/** The texts that are measured on. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isOneOf, PLACES, POSES } from '../../../../../shared/vocabulary';
import type { ModelCard } from '../../model';
import { parseHeldOut } from './held-out';
import type { FrameLabel, Passage } from './labels';
import { loadOutside } from './outside';

export type SetName = 'outsidePages' | 'outsideSentences' | 'ownPages' | 'ownRegisters' | 'withheld';

export interface Sets {
  passages: Record<SetName, Passage[]>;
  /** A line for each thing that cannot be measured. */
  skipped: string[];
}

const BOOKS = ['holidays-with-grandmother', 'lion-and-warthog', 'namukuru'];

function singly({ cast, frames }: Passage): Passage[] {
  return frames.map((frame) => ({ cast, frames: [frame] }));
}

/** Keeps the sentences whose pose or place these weights never saw. */
export function withheldOnly(passages: Passage[], withheld: ModelCard['withheld']): Passage[] {
  const poses = POSES.filter((_, index) => withheld.pose?.includes(index));
  const places = PLACES.filter((_, index) => withheld.place?.includes(index));
  const isUnseen = ({ figures, place = 'neutral' }: FrameLabel): boolean =>
    isOneOf(places, place) || figures.some((figure) => figure.poses.some((pose) => poses.includes(pose)));
  return passages.filter(({ frames }) => frames.some(isUnseen));
}

export async function loadSets(resources: string, data: string, card: ModelCard): Promise<Sets> {
  const skipped: string[] = [];
  const outside = async (name: string): Promise<Passage[]> => {
    const found = await loadOutside(join(resources, 'evaluation', `${name}.txt`), data);
    if (!('missing' in found)) return [found];
    skipped.push(`Skipped ${found.missing}: there is no such file.`);
    return [];
  };
  const own = async (name: string): Promise<Passage[]> =>
    parseHeldOut(await readFile(join(resources, 'corpus', 'held-out', name), 'utf8'), name);

  const passages = {
    outsidePages: (await Promise.all(BOOKS.map(outside))).flat(),
    outsideSentences: (await outside('sentences')).flatMap(singly),
    ownPages: await own('pages.txt'),
    ownRegisters: await own('registers.txt'),
    withheld: withheldOnly(await own('withheld.txt'), card.withheld),
  };
  if (passages.withheld.length === 0) {
    skipped.push('Skipped the withheld poses and places: these weights were taught all of them.');
  }
  return { passages, skipped };
}
