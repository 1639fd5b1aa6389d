/** The closed classes of English. */
import { wordSet, wordTable } from './list';

export type Person = 'I' | 'we' | 'you' | 'he' | 'she' | 'it' | 'they' | 'everyone';

export const PERSONS = wordTable<Person>({
  I: 'i me my myself',
  we: 'we us our ourselves',
  you: 'you your yourself yourselves',
  he: 'he him his himself',
  she: 'she her herself',
  it: 'it its itself',
  they: 'they them their themselves both',
  everyone: 'everyone everybody',
});
export const SUBJECT_PRONOUNS = wordSet('i we he she they everyone everybody nobody someone somebody who');
export const POSSESSIVES = wordSet('my our your his her its their');
export const OTHER_PRONOUNS =
  wordSet(`nobody someone somebody anyone anybody nothing something anything everything
  none who whom whose what which mine yours hers ours theirs`);

export type Determiner = 'definite' | 'indefinite' | 'another' | 'negative' | 'generic';

export const DETERMINERS = wordTable<Determiner>({
  definite: 'the this these those',
  indefinite: 'a an some several many few',
  another: 'another',
  negative: 'no neither',
  generic: 'any every each',
});

export const PREPOSITIONS =
  wordSet(`aboard about above across after against along alongside amid among around at
  atop before behind below beneath beside between beyond by down during except for from in inside into near of off
  on onto out outside over past round through throughout to toward towards under underneath up upon with within
  without`);
export const PLACE_PREPOSITIONS = wordSet('in at from to into across through of near up down around over on');
export const CLAUSE_OPENERS =
  wordSet(`when while whilst because although though if unless until till since where
  whenever wherever whether so but why how once then who which what`);
/** What follows these in a sentence is not plainly happening now. */
export const SUPPOSING =
  wordSet(`if whether unless that would could might should never not n't about had wanted wished
  dreamed dreamt thought imagined remembered pretended wants wishes dreams thinks imagines remembers pretends`);
export const MODALS = wordSet('will would can could shall should may might must cannot');

export const NUMBERS = new Map([
  ...'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'
    .split(' ')
    .map((word, index) => [word, index + 1] as const),
  ...Object.entries({ thirty: 30, forty: 40, fifty: 50, hundred: 100, thousand: 1000, dozen: 12 }),
]);

/** Nouns that only measure the noun after "of", with the count that they give it. */
// prettier-ignore
export const MEASURES = new Map(Object.entries({
  pair: 2, couple: 2, dozen: 12, piece: 1, bit: 1, slice: 1, sort: 1, kind: 1, lump: 1, loaf: 1, sheet: 1,
  lot: 5, plenty: 5, load: 5, pile: 5, heap: 5, stack: 4, bunch: 4, handful: 4, row: 4, line: 4,
  herd: 5, flock: 5, swarm: 6, shoal: 6, pack: 4, group: 4, troop: 4, crowd: 6, gang: 4,
}));

/** Plural in form, and one thing. */
export const PLURAL_ONLY =
  wordSet(`glasses sunglasses spectacles goggles binoculars scissors trousers jeans shorts
  pyjamas pajamas pants clothes stairs headphones pliers tongs scales overalls news`);

export const INTERJECTIONS =
  wordSet(`oh ooh ah aah aha ha haha hah hee ho hey hi hello hullo goodbye bye wow whoa
  oops ouch ow ugh yuck yum yummy phew hmm hm um er eh uh huh shh ssh sh psst hooray hurray hurrah yay yippee whee
  yes yeah yep no nope ok okay please thanks sorry alas boo bang boom crash splash splat splish splosh whoosh swish pop
  plop thud thump bump crunch crack snap ding dong beep honk vroom zoom kaboom achoo atishoo moo baa woof meow miaow
  quack oink cluck tweet grr brr zzz eek argh wham bam knock dear well look help stop wait goodnight welcome bravo
  eish yebo haibo hawu aiyo arre namaste hola ciao tada ta-da uh-oh`);

/** These say where or how "her" ends up, and are not what she owns: "it made her happy". */
export const COMPLEMENTS =
  wordSet(`high higher low far close closer tight tightly hard safe warm dry happy sad angry
  cross proud sick better awake free alone goodbye goodnight upstairs downstairs inside outside`);

/** After these a plain pronoun may mean the subject: "Mia pulls it behind her". */
export const NEAR_SELF = wordSet(
  'with behind around round above below beneath before beside of toward towards',
);
