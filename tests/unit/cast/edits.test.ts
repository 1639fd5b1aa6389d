import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readStory } from '../../../src/main/engine/reading';
import { suggestLocations } from '../../../src/shared/cast/locations';
import { findNamed } from '../../../src/shared/cast/names';
import { balloonsFor } from '../../../src/shared/document/balloon';
import type { Image } from '../../../src/shared/document/basics';
import type { Character } from '../../../src/shared/document/character';
import { applyEdit, editSchema, invert, put, type Edit } from '../../../src/shared/document/edit';
import { emptyProject, framesInOrder, type Project } from '../../../src/shared/document/project';
import { piecesOf, stagingSchema } from '../../../src/shared/document/staging';
import { deleteCharacter, mergeCharacters } from '../../../src/shared/edits/characters';
import { changeFrames, insertFrames } from '../../../src/shared/edits/frames';
import { deleteLocation, newLocation, putLocation } from '../../../src/shared/edits/locations';
import { artEdit, borrowEdit, isSpare, withDrawings } from '../../../src/shared/edits/own-art';
import { characterFrom, characterToProp, propToCharacter } from '../../../src/shared/edits/props';
import { renameCharacter } from '../../../src/shared/edits/rename';
import { keepTakes } from '../../../src/shared/edits/takes';

const imageOf = (digit: number, height = 100): Image => ({
  hash: String(digit).repeat(64),
  width: height / 2,
  height,
});

function read(project: Project): ReturnType<typeof readStory> {
  const frames = framesInOrder(project);
  return readStory(
    frames,
    Object.values(project.characters),
    Object.values(project.props).map(({ name }) => name),
  );
}

/** Read by the real reader. Everyone who is mentioned is staged and pinned, and the first holds a ball. */
function storyOf(...texts: string[]): Project {
  const { characters, readings } = readStory(
    texts.map((text) => ({ text, corrections: [] })),
    [],
    [],
  );
  const frames = readings.map((reading, index) => {
    const ids = [...new Set(reading.mentions.flatMap((mention) => mention.characters))];
    const figures = ids.map((id, at) => ({ id, x: 300 + 300 * at, y: 640, pins: ['position'] }));
    const props = ids[0]
      ? [{ id: 'prop:ball', name: 'ball', x: 0, y: 0, anchor: 'held', target: ids[0] }]
      : [];
    const staging = stagingSchema.parse({ place: 'park', figures, props });
    return { id: String(index), text: reading.text, reading, staging, balloons: balloonsFor(reading, []) };
  });
  const empty = emptyProject();
  return applyEdit(empty, [
    ...characters.map((one) => put(empty, 'characters', one)),
    ...insertFrames(empty, 0, frames),
  ]);
}

function who(project: Project, name: string): Character {
  const character = findNamed(project.characters, name);
  if (!character) throw new Error(`Nobody is called ${name}.`);
  return character;
}

const renamed = (project: Project, from: string, to: string): Project =>
  applyEdit(project, renameCharacter(project, who(project, from), to));
const textsOf = (project: Project): string[] => framesInOrder(project).map(({ text }) => text);
const castOf = (project: Project): string[] =>
  read(project)
    .characters.map(({ name }) => name)
    .sort();

describe('renaming', () => {
  it.each([
    [
      'Rose',
      'Amelia',
      'Rose picks a rose in Rosewood. Rose’s hat falls.',
      'Amelia picks a rose in Rosewood. Amelia’s hat falls.',
    ],
    ['Fox', 'Felix', 'A fox sings. The fox bows.', 'Felix sings. Felix bows.'],
    ['Fox', 'Owl', 'A fox sings. The fox bows.', 'An owl sings. The owl bows.'],
    ['Mia Chen', 'Zoe Park', 'Mia Chen waves. Mia sits.', 'Zoe Park waves. Zoe sits.'],
    ['Mia', 'R2 (a.k.a. $&)', 'Mia waves.', 'R2 (a.k.a. $&) waves.'],
  ])('turns %s into %s', (from, to, before, after) => {
    expect(textsOf(renamed(storyOf(before), from, to))).toEqual([after]);
  });

  it('keeps the picture, and gives the reading that the new words would get', () => {
    const before = storyOf('"Look, Mia!" shouts Theo. Mia kicks a ball.');
    const after = renamed(before, 'Mia', 'Josephine');
    expect(after.frames[0]?.staging).toBe(before.frames[0]?.staging);
    expect(after.frames[0]?.reading).toEqual(read(after).readings[0]);
    expect(after.frames[0]?.balloons[0]?.text).toBe('Look, Josephine!');
  });
});

describe('recasting', () => {
  const story = storyOf('Mia and Theo find a ball.', 'Theo laughs. "Yes!" he says.', 'The ball rolls away.');
  const [mia, theo] = [who(story, 'Mia'), who(story, 'Theo')];

  it('gives a merged character’s place in earlier takes to the one that is kept', () => {
    const taken = applyEdit(story, keepTakes(story, '1'));
    const [take] = Object.values(applyEdit(taken, mergeCharacters(taken, theo, mia)).takes);
    expect(take?.staging.figures.map(({ id }) => id)).toEqual([mia.id]);
    expect(JSON.stringify(take)).not.toContain(theo.id);
  });

  it('merges two characters for good', () => {
    const merged = applyEdit(story, mergeCharacters(story, theo, mia));
    expect(merged.frames[1]).toMatchObject({
      staging: { figures: [{ id: mia.id, x: 300 }], props: [{ target: mia.id }] },
      balloons: [{ speaker: mia.id }],
    });
    expect(merged.frames[0]?.staging?.figures).toHaveLength(1);
    expect(castOf(merged)).toEqual(['Mia']);
  });

  it('does not bring a deleted character back', () => {
    expect(castOf(applyEdit(story, deleteCharacter(story, theo.id)))).toEqual(['Mia']);
  });

  it('makes a character a prop, and a character again', () => {
    const still = applyEdit(story, characterToProp(story, theo, imageOf(1)));
    expect(castOf(still)).toEqual(['Mia']);
    expect(read(still).readings[1]?.things).toMatchObject([{ prop: 'Theo' }]);
    const alive = applyEdit(still, propToCharacter(still, 'Theo', characterFrom(still, 'Theo', imageOf(1))));
    expect(castOf(alive)).toEqual(['Mia', 'Theo']);
  });

  it('makes a prop a character wherever the story has it', () => {
    const ball = characterFrom(story, 'ball', imageOf(1));
    const { readings } = read(applyEdit(story, propToCharacter(story, 'ball', ball)));
    expect(
      readings.map(({ mentions }) => mentions.some(({ characters }) => characters.includes(ball.id))),
    ).toEqual([true, false, true]);
  });

  it('keeps the other names of a character that takes over a prop', () => {
    const mia = { ...who(story, 'Mia'), aliases: ['Mimi'] };
    const { characters } = applyEdit(story, propToCharacter(story, 'ball', mia));
    expect(characters[mia.id]).toMatchObject({
      aliases: expect.arrayContaining(['Mimi', 'ball']),
      edited: true,
    });
  });

  it('leaves a sound project after any edits, and the same project when they are undone', () => {
    const builders: ((project: Project, one: Character, other: Character) => Edit)[] = [
      (project, one) => renameCharacter(project, one, `${one.name}x`),
      (project, one) => deleteCharacter(project, one.id),
      (project, one, other) => (one === other ? [] : mergeCharacters(project, one, other)),
      (project, one) => characterToProp(project, one, 'kite'),
      (project) => propToCharacter(project, 'ball', characterFrom(project, 'ball', imageOf(1))),
      (project, { name }) =>
        artEdit(project, [{ role: 'character', name, pose: null, path: '', image: imageOf(2) }]),
      (project) => putLocation(project, newLocation(project, 'park')),
      (project) => borrowEdit(project, story),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...builders), fc.nat(), fc.nat()), { maxLength: 5 });
    const property = fc.property(steps, (chosen) => {
      let [project, all]: [Project, Edit] = [story, []];
      for (const [build, ...picks] of chosen) {
        const cast = Object.values(project.characters);
        const [one, other] = picks.map((pick) => cast[pick % cast.length]);
        const edit = one && other ? editSchema.parse(build(project, one, other)) : [];
        [project, all] = [applyEdit(project, edit), [...all, ...edit]];
      }
      for (const staging of framesInOrder(project).flatMap((frame) => frame.staging ?? [])) {
        const ids = piecesOf(staging).map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
        expect(staging.figures.filter(({ id }) => !project.characters[id])).toEqual([]);
        expect(
          piecesOf(staging).filter(({ id, target }) => target && (target === id || !ids.includes(target))),
        ).toEqual([]);
      }
      expect(applyEdit(project, invert(all))).toEqual(story);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('uses the newest drawing of a pose, and brings one of another scale into proportion', () => {
    const first = withDrawings(mia, [
      { pose: 'stand', image: imageOf(1) },
      { pose: 'run', image: imageOf(2, 90) },
    ]);
    const { drawings } = withDrawings(first, [
      { pose: 'run', image: imageOf(3, 3000) },
      { pose: null, image: imageOf(4) },
    ]);
    expect(
      drawings.map((one) => [
        one.image.hash[0],
        one.pose,
        Math.round(one.image.height),
        isSpare(drawings, one),
      ]),
    ).toEqual([
      ['3', 'run', 100, false],
      ['1', 'stand', 100, false],
      ['2', 'run', 90, true],
      ['4', 'stand', 100, true],
    ]);
  });
});

describe('named places', () => {
  it('offers those that the narration and the headings name', () => {
    const story = storyOf(
      'At Turtle’s house it rains. It’s home.',
      'They hide in Mr Fox\'s little hut. "To Owl’s garden!" says Mia.',
      'Mia runs through the Whispering Woods to Turtle’s house.',
    );
    const headed = applyEdit(story, changeFrames(story, ['2'], { heading: 'INT. BAKERY - NIGHT' }));
    expect(suggestLocations(headed)).toEqual([
      { name: 'Turtle’s house', place: 'house' },
      { name: "Mr Fox's little hut", place: 'hut' },
      { name: 'Bakery', place: 'shop' },
      { name: 'Whispering Woods', place: 'forest' },
    ]);
  });

  it('sets frames there until the story moves on, and makes two houses differ', () => {
    let project = storyOf(
      'Mia is in a deserted park.',
      'Mia goes to Turtle’s house.',
      'Mia knocks.',
      "Mia goes to Owl's house.",
    );
    const [turtles, owls] = ["Turtle's house", 'Owl’s house', 'desert'].map((name) => {
      const location = newLocation(project, name);
      project = applyEdit(project, putLocation(project, location));
      return location;
    });
    const settings = (now: Project): unknown[] => framesInOrder(now).map(({ staging }) => staging?.location);
    expect(settings(project)).toEqual([null, turtles?.id, turtles?.id, owls?.id]);
    expect([turtles?.variant, owls?.variant]).toEqual([1, 2]);
    expect(settings(applyEdit(project, deleteLocation(project, turtles?.id ?? '')))).toEqual([
      null,
      null,
      null,
      owls?.id,
    ]);
  });
});
