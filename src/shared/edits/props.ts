/** The author's changes to the project's own props, and turning a character into a prop and back. */
import { findProp, propInfo } from '../art/props/catalogue';
import { UNITS_PER_METRE } from '../art/stage';
import { distinctAliases, findNamed, isSameName, namePattern } from '../cast/names';
import { newId, type Image } from '../document/basics';
import type { Character } from '../document/character';
import { put, remove, type Edit } from '../document/edit';
import type { Frame } from '../document/frame';
import { ownPropSchema, type OwnProp, type Project } from '../document/project';
import type { Correction } from '../document/reading';
import { figureSchema, propId, propSchema, type Staging } from '../document/staging';
import { standingHeight } from '../picture/cutouts/figure';
import { capitalised } from '../words';
import { newCharacter, reassign } from './characters';
import { hasPiece, inTurn, rearrange, replacePiece, reviseFrames } from './recast';

export function showsProp(staging: Staging | null, name: string): boolean {
  return staging?.props.some((prop) => isSameName(prop.name, name)) ?? false;
}

/** The project's prop of this name with other art, or a new one of the size that such a thing has. */
export function propWith(project: Project, name: string, art: OwnProp['art']): OwnProp {
  const metres = propInfo(findProp(name) ?? (typeof art === 'string' ? art : ''))?.metres;
  return ownPropSchema.parse({ id: newId(), name, metres, ...findNamed(project.props, name), art });
}

/** Adds a prop, or changes the one with its id. Frames that name it and do not know it yet are drawn again. */
export function putProp(project: Project, prop: OwnProp): Edit {
  const { name } = prop;
  const former = project.props[prop.id]?.name ?? name;
  const naming = namePattern(name, `${name}s`);
  const revise = ({ text, reading, staging }: Frame): Partial<Frame> => {
    const isNews =
      text.search(naming) >= 0 && !reading?.things.some((thing) => isSameName(thing.prop ?? '', name));
    const props = staging?.props.map((one) => (isSameName(one.name, former) ? { ...one, name } : one)) ?? [];
    return { reading: isNews ? null : reading, staging: staging && { ...staging, props } };
  };
  return inTurn(project, [
    (now) => [put(now, 'props', prop), ...reviseFrames(now, revise)],
    (now) => rearrange(now, (staging) => showsProp(staging, name)),
  ]);
}

function withoutProps(staging: Staging, name: string): Staging {
  return staging.props
    .filter((prop) => isSameName(prop.name, name))
    .reduce((now, { id }) => replacePiece(now, id), staging);
}

/** The catalogue's prop of the same name comes back, if there is one. */
export function deleteProp(project: Project, { id, name }: OwnProp): Edit {
  const revise = ({ reading, staging }: Frame): Partial<Frame> => ({
    reading: reading?.things.some(({ prop }) => prop === name) ? null : reading,
    staging: staging && withoutProps(staging, name),
  });
  return [remove(project, 'props', id), ...(propInfo(name) ? [] : reviseFrames(project, revise))];
}

/** The prop stands where the figure stood. */
export function characterToProp(
  project: Project,
  { id, name, puppet }: Character,
  art: OwnProp['art'],
): Edit {
  const metres = Math.round((standingHeight(puppet) / UNITS_PER_METRE) * 100) / 100;
  const naming = namePattern(name);
  const revise = (frame: Frame): Partial<Frame> => {
    const { text, staging } = frame;
    const figure = staging?.figures.find((one) => one.id === id);
    const pins = figure?.pins.filter((pin) => pin !== 'pose' && pin !== 'expression') ?? [];
    const heir =
      figure &&
      propSchema.parse({ ...figure, id: propId(name), name, pins: [...new Set([...pins, 'shown'])] });
    return {
      ...reassign(frame, id, null, ({ start, end }) => text.slice(start, end).search(naming) >= 0),
      staging: staging && replacePiece(staging, id, heir),
    };
  };
  return inTurn(project, [
    (now) => [remove(now, 'characters', id), ...reviseFrames(now, revise)],
    (now) => putProp(now, { ...propWith(now, name, art), metres }),
  ]);
}

/** The character that a prop would be: a puppet if there is one of its kind, and otherwise its picture. */
export function characterFrom(project: Project, name: string, picture: Image): Character {
  const own = findNamed(project.props, name);
  const { metres = 0 } = own ?? propInfo(name) ?? {};
  const born = newCharacter(project, capitalised(name));
  if (born.puppet.kind !== 'human' && !own) return born;
  const age = metres < 1 ? 'toddler' : metres < 1.5 ? 'child' : 'adult';
  return {
    ...born,
    pronoun: 'it',
    puppet: { ...born.puppet, age },
    drawings: [{ pose: 'stand', image: picture }],
  };
}

/** The figure stands where the prop was, and every word that meant the prop now means the character. */
export function propToCharacter(project: Project, name: string, character: Character): Edit {
  const { id } = character;
  const own = findNamed(project.props, name);
  const thingsIn = ({ reading }: Frame): string[] =>
    (reading?.things ?? [])
      .filter(({ prop, noun }) => isSameName(prop ?? noun, name))
      .map(({ start, end }) => reading?.text.slice(start, end) ?? '');
  const revise = (frame: Frame): Partial<Frame> => {
    const { staging, reading } = frame;
    const meant = thingsIn(frame).map((words, index, all): Correction => ({
      words,
      occurrence: all.slice(0, index).filter((other) => other === words).length,
      characters: [id],
    }));
    const prop = staging?.props.find((one) => isSameName(one.name, name));
    const isCarried = prop?.anchor === 'held' || prop?.anchor === 'worn';
    const figure =
      prop &&
      figureSchema.parse({ ...prop, id, ...(isCarried && { anchor: 'ground', target: null, pins: [] }) });
    return {
      corrections: [
        ...frame.corrections.filter(({ words }) => !meant.some((one) => one.words === words)),
        ...meant,
      ],
      reading: meant.length > 0 ? null : reading,
      staging: staging && prop ? withoutProps(replacePiece(staging, prop.id, figure), name) : staging,
    };
  };
  const nouns = Object.values(project.frames).flatMap(thingsIn);
  const aliases = distinctAliases(character.name, [...character.aliases, ...nouns]);
  return inTurn(project, [
    (now) => [
      ...(own ? [remove(now, 'props', own.id)] : []),
      // As an alias, even a noun that means no living thing is read as this character.
      put(now, 'characters', { ...character, aliases: [name.toLowerCase(), ...aliases], edited: true }),
      ...reviseFrames(now, revise),
    ],
    (now) => rearrange(now, (staging) => hasPiece(staging, id)),
  ]);
}
