/** The plots that the writer is taught. Each is named by a word and by one of the things that it may be about. */
import type { Person, Tone } from '../../../shared/document/photo';
import type { Random } from '../../../shared/random';
import { headOf } from './kinds';

const PLOTS: Record<Tone, Record<string, string>> = {
  adventure: {
    runaway: 'kite balloon hat scarf cap',
    buried: 'gold silver treasure',
    lost: 'duckling penguin lamb piglet dragon',
    urgent: 'parcel letter present package',
    racing: 'hare fox squirrel greyhound',
    locked: 'box chest tin casket',
  },
  bedtime: {
    fallen: 'star moonbeam comet',
    sleepy: 'mouse hedgehog rabbit dormouse mole',
    goodnight: 'moon',
    forgotten: 'lullaby song tune',
    timid: 'owl bat badger cub',
    spilled: 'dreams wishes',
  },
  funny: {
    missing: 'hat cap helmet crown',
    dreadful: 'hiccups giggles sneezes',
    royal: 'king queen duke duchess emperor',
    muddled: 'wand spell',
    hungry: 'goat goose llama ostrich',
    squeaky: 'boot shoe sandal slipper',
  },
  diary: {
    drawing: 'pencil crayon pen',
    rainy: 'picnic walk outing',
    postcard: 'grandma grandpa auntie uncle',
    counting: 'steps footsteps paces',
    shortcut: 'lunch tea supper',
    grumpy: 'morning afternoon day',
  },
};

/** The plots with a character of their own who is "she" or "he", and so would be mixed up with a lone traveller. */
const CLASHES: Record<Person['pronoun'], string[]> = {
  she: ['lost', 'sleepy', 'forgotten', 'hungry'],
  he: ['racing', 'timid', 'spilled', 'muddled', 'squeaky'],
  they: [],
};

/** What the plot that this word names may be about. */
export function thingsOf(word: string): string[] {
  return Object.values(PLOTS).flatMap((plots) => plots[word]?.split(' ') ?? []);
}

/** The tone's plots in a random order, as "runaway kite". None is about one of the album's own `nouns`, if it can be helped. */
export function drawPlots(
  tone: Tone,
  pronoun: Person['pronoun'],
  nouns: ReadonlySet<string>,
  random: Random,
): string[] {
  const words = Object.keys(PLOTS[tone]).filter((word) => !CLASHES[pronoun].includes(word));
  return random.shuffled(words).map((word) => {
    const things = random.shuffled(thingsOf(word));
    return `${word} ${things.find((thing) => !nouns.has(headOf(thing))) ?? things[0]}`;
  });
}

export function isPlotOf(tone: Tone, plot: string): boolean {
  const [word = '', thing = ''] = plot.split(' ');
  return Object.hasOwn(PLOTS[tone], word) && thingsOf(word).includes(thing);
}

/** The things that this plot might have been about, but is not. */
export function rivalsIn(plot: string): string[] {
  const [word = '', thing] = plot.split(' ');
  return thingsOf(word).filter((other) => other !== thing);
}
