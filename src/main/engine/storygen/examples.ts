/** The example stories in resources/storygen/stories, whose notation its README explains. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TONES, type Feature, type Tone } from '../../../shared/document/photo';
import type { Random } from '../../../shared/random';
import { BELONGINGS, inventFeatures, WHERES } from './fillers';
import { beatAt, cueLine, heading, PLOTS, TITLE_CUE, type Subject } from './format';
import { isPlural } from './kinds';
import type { Lesson } from './lora';
import { capitalised, sentencesOf } from './sentences';
import { subjectOf } from './subjects';

export const EXAMPLES_FOLDER = 'storygen/stories';

export interface Example {
  tone: Tone;
  plot: string;
  title: string;
  /** Its premise is its own, so its parts do not mix with those of the plot's other stories. */
  standsAlone: boolean;
  parts: { kind: string; text: string }[];
}

export async function readExamples(folder: string): Promise<Example[]> {
  const files = TONES.flatMap((tone) => PLOTS[tone].map((plot) => ({ tone, plot })));
  const read = files.map(async ({ tone, plot }) => {
    const stories = (await readFile(join(folder, `${tone}-${plot}.txt`), 'utf8')).split(/^# /m).slice(1);
    return stories.map((story) => {
      const [title = '', ...lines] = story.trim().split(/\r?\n/);
      const parts = lines.map((line) => ({
        kind: line.slice(0, line.indexOf(':')),
        text: line.replace(/^\w+: /, ''),
      }));
      return { tone, plot, title: title.replace(/ \*$/, ''), standsAlone: title.endsWith('*'), parts };
    });
  });
  return (await Promise.all(read)).flat();
}

/** A made-up album that suits the example, with no noun twice. */
export function inventPhotos({ parts }: Example, random: Random): Feature[][] {
  const photos: Feature[][] = [];
  while (photos.length < parts.length) {
    const features = inventFeatures(parts[photos.length]?.kind ?? '', random);
    if (photos.every(([other]) => other?.noun !== features[0]?.noun)) photos.push(features);
  }
  return photos;
}

function fill(text: string, gaps: Record<string, string | undefined>): string {
  return text.replace(/\{(\w+)\}/g, (gap, name: string, at: number) => {
    const filler = gaps[name];
    if (filler === undefined) throw new Error(`There is nothing to put for ${gap} in "${text}".`);
    return /(?:^|[.!?]"? )$/.test(text.slice(0, at)) ? capitalised(filler) : filler;
  });
}

/** `earlier` holds the subjects for `{last}`, `{first}` and `{early}`. */
export function fillPart(
  text: string,
  subject: Subject,
  earlier: Record<string, Subject | undefined>,
  where: string,
  belongings: Record<string, string>,
): string {
  const [it, them, was] = isPlural(subject.name) ? ['they', 'them', 'were'] : ['it', 'it', 'was'];
  return fill(text, {
    ...belongings,
    ...Object.fromEntries(Object.entries(earlier).map(([gap, other]) => [gap, other?.name])),
    ...{ a: subject.phrase, the: subject.name, it, them, was, where: where && ` ${where}` },
  });
}

/** The example, told of these photos, in the writer's format. */
export function lessonOf(example: Example, photos: Feature[][], notes: string, random: Random): Lesson {
  const subjects = photos.flatMap(([main, next]) => (main ? subjectOf(main, next) : []));
  const where = random.next() < 0.4 ? random.pick(WHERES) : '';
  const belongings = Object.fromEntries(
    Object.entries(BELONGINGS).map(([name, words]) => [name, random.pick(words)]),
  );

  const parts = subjects.flatMap((subject, index): Lesson => {
    const { text = '' } = example.parts[index] ?? {};
    const earlier: Record<string, Subject | undefined> = {
      last: subjects[index - 1],
      first: subjects[0],
      early: subjects[random.int(Math.max(index - 1, 0))],
    };
    const tie = (gap: string): Subject | undefined => (text.includes(`{${gap}}`) ? earlier[gap] : undefined);
    const told = fillPart(text, subject, earlier, where, belongings);
    const cue = { beat: beatAt(index, subjects.length), sentences: sentencesOf(told).length, subject };
    return [
      {
        text: cueLine({ ...cue, after: tie('last'), recall: tie('first') ?? tie('early') }),
        isTaught: false,
      },
      { text: `${told}\n`, isTaught: true },
    ];
  });
  const inTitle = Object.entries(belongings).map(([name, words]) => [
    name,
    words.split(' ').map(capitalised).join(' '),
  ]);
  return [
    { text: heading(notes, example.tone, example.plot, where), isTaught: false },
    ...parts,
    { text: TITLE_CUE, isTaught: false },
    { text: ` ${fill(example.title, Object.fromEntries(inTitle))}\n`, isTaught: true },
  ];
}
