/** The two sets that story visualisation is published on. */
import { z } from 'zod';
import { inNaturalOrder } from '../../../shared/words';
import { parseText, type Layout, type ListedFrame } from './listing';
import { parseRows } from './metadata';

const DESCRIPTIONS = 'descriptions.csv';

export const PORORO: Layout = {
  name: 'Pororo-SV',
  fits: (files) => files.has(DESCRIPTIONS),
  read: (folder) =>
    parseText(folder, DESCRIPTIONS, (text) =>
      parseRows(text, ',')
        .filter(([, number = '']) => /^\d+$/.test(number))
        .map(([story = '', number, ...caption]) => ({
          id: `${story}/${number}.png`,
          caption: caption.join(', '),
          story,
          strip: true,
        }))
        .sort((a, b) => inNaturalOrder(a.id, b.id)),
    ),
};

const ANNOTATIONS = 'flintstones_annotations_v1-0.json';
const SPLIT = 'train-val-test_split.json';

const annotationsSchema = z.array(z.object({ globalID: z.string(), description: z.string() }));
const splitSchema = z.object({ val: z.array(z.string()).default([]), test: z.array(z.string()) });

function parseAs<Schema extends z.ZodType>(
  schema: Schema,
  needs: string,
): (text: string) => z.output<Schema> {
  return (text) => {
    const { data } = schema.safeParse(JSON.parse(text));
    if (data === undefined) throw new Error(`it should be ${needs}.`);
    return data;
  };
}

export const FLINTSTONES: Layout = {
  name: 'FlintstonesSV',
  fits: (files) => files.has(ANNOTATIONS),
  async read(folder, files) {
    const annotations = await parseText(
      folder,
      ANNOTATIONS,
      parseAs(annotationsSchema, 'a list of globalID and description'),
    );
    const split = files.has(SPLIT)
      ? await parseText(folder, SPLIT, parseAs(splitSchema, 'lists called train, val and test'))
      : undefined;
    const [test, unused] = [new Set(split?.test), new Set(split?.val)];
    return annotations
      .filter(({ globalID }) => !unused.has(globalID))
      .map(({ globalID, description }): ListedFrame => ({
        id: `video_frames_sampled/${globalID}.npy`,
        caption: description,
        story: globalID.replace(/_shot_.*/, ''),
        heldOut: split && test.has(globalID),
      }))
      .sort((a, b) => inNaturalOrder(a.id, b.id));
  },
};
