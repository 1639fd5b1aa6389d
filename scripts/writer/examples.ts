/** The example stories in resources/storygen, whose README explains their notation. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  arcOf,
  cueLine,
  metAgain,
  prepositionFor,
  titleLine,
  type Beat,
  type Cue,
  type Subject,
} from '../../src/main/engine/storygen/format';
import { isPlural } from '../../src/main/engine/storygen/kinds';
import { thingsOf } from '../../src/main/engine/storygen/plots';
import { capitalised } from '../../src/main/engine/storygen/sentences';
import { subjectOf } from '../../src/main/engine/storygen/subjects';
import type { Feature } from '../../src/shared/document/photo';
import type { Random } from '../../src/shared/random';
import { BELONGINGS, inventFeatures, WHERES } from './fillers';

const FOLDER = 'resources/storygen';
const WHERE_SHARE = 0.35;

interface Line {
  kind: string;
  passages: string[];
}

export interface Example {
  plot: string;
  title: string;
  /** One for each photo. */
  lines: Line[];
}

/** A passage or a title with its gaps filled, under the cue that asks for it. */
export interface Cued {
  beat: Beat | 'Title';
  cue: string;
  text: string;
  features: Feature[];
}

const linesOf = (text: string): string[] => text.trim().split(/\r?\n/);

function readLine(line: string): Line {
  const colon = line.indexOf(': ');
  return { kind: line.slice(0, colon), passages: line.slice(colon + 2).split(' | ') };
}

export function readExamples(set: 'voice' | 'plots'): Example[] {
  return readdirSync(join(FOLDER, set))
    .sort()
    .flatMap((file) => {
      const stories = readFileSync(join(FOLDER, set, file), 'utf8')
        .split(/^# /m)
        .slice(1);
      return stories.map(linesOf).map(([title = '', ...lines]) => ({
        plot: basename(file, '.txt').replace(/^\w+-/, ''),
        title,
        lines: lines.map(readLine),
      }));
    });
}

export function readAsides(): Line[] {
  return linesOf(readFileSync(join(FOLDER, 'asides.txt'), 'utf8')).map(readLine);
}

function fill(text: string, gaps: Record<string, string | undefined>): string {
  return text.replace(/\{(\w+)\}/g, (gap, name: string, at: number) => {
    const filler = gaps[name];
    if (filler === undefined) throw new Error(`There is nothing to put for ${gap} in "${text}".`);
    return /(?:^"?|[.!?]"? "?)$/.test(text.slice(0, at)) ? capitalised(filler) : filler;
  });
}

function gapsOf(subject: Subject): Record<string, string> {
  const [it, them, was] = isPlural(subject.name) ? ['they', 'them', 'were'] : ['it', 'it', 'was'];
  return {
    a: subject.phrase,
    at: `${prepositionFor(subject)} ${subject.phrase}`,
    the: subject.name,
    it,
    them,
    was,
  };
}

/** A made-up album that suits the lines, with no noun twice. */
function inventAlbum(lines: readonly Line[], random: Random): { features: Feature[]; subject: Subject }[] {
  const album: ReturnType<typeof inventAlbum> = [];
  while (album.length < lines.length) {
    const features = inventFeatures(lines[album.length]?.kind ?? '', random);
    const subject = subjectOf(...features);
    if (album.every((photo) => photo.subject.name !== subject.name)) album.push({ features, subject });
  }
  return album;
}

/** The example, told of made-up photos. */
export function tellExample({ plot: word, title, lines }: Example, random: Random): Cued[] {
  const album = inventAlbum(lines, random);
  const thing = thingsOf(word).length > 0 ? random.pick(thingsOf(word)) : 'story';
  const plot = `${word} ${thing}`;
  const where = random.next() < WHERE_SHARE ? random.pick(WHERES) : '';
  const belongings = Object.entries(BELONGINGS).map(([gap, words]) => [gap, random.pick(words)] as const);
  const things = [...belongings, ['thing', thing] as const];
  const arc = arcOf(album.length);

  const passages = album.flatMap(({ features, subject: met }, index) =>
    (lines[index]?.passages ?? []).map((text, nth): Cued => {
      const subject = nth === 0 ? met : metAgain(met);
      const used = (gap: string, at: number): Subject | undefined =>
        text.includes(`{${gap}}`) && at < index ? album[at]?.subject : undefined;
      const cue: Cue = {
        beat: arc[index]?.[nth] ?? 'End',
        subject,
        after: used('last', index - 1),
        recall: used('first', 0) ?? used('early', random.int(Math.max(index - 1, 1))),
        where: text.includes('{where}') ? where : '',
      };
      const [last, recalled] = [cue.after?.name, cue.recall?.name];
      const gaps = {
        last,
        first: recalled,
        early: recalled,
        where: where && ` ${where}`,
        Thing: capitalised(thing),
      };
      const filled = fill(text, { ...Object.fromEntries(things), ...gapsOf(subject), ...gaps });
      return { beat: cue.beat, cue: cueLine(plot, cue), text: filled, features };
    }),
  );
  const inTitle = things.map(([gap, words]) => [gap, words.split(' ').map(capitalised).join(' ')] as const);
  return [
    ...passages,
    { beat: 'Title', cue: titleLine(plot), text: fill(title, Object.fromEntries(inTitle)), features: [] },
  ];
}

export function tellAside(line: Line, random: Random): Cued[] {
  return line.passages.flatMap((text) =>
    inventAlbum([line], random).map(({ features, subject }): Cued => ({
      beat: 'Aside',
      cue: cueLine('', { beat: 'Aside', subject }),
      text: fill(text, gapsOf(subject)),
      features,
    })),
  );
}
