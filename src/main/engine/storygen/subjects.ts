/** Chooses what each photo gives to the story: its most distinctive feature. */
import { featureSchema, type Feature } from '../../../shared/document/photo';
import { wordSet } from '../reading/words/list';
import { prepositionFor, type Subject } from './format';
import { headOf, isPlural, kindOf, UNCOUNTED, type Kind } from './kinds';
import { withArticle } from './sentences';

/** In nearly every photo, or part of someone: nothing to stop and look at. */
const DULL =
  wordSet(`wall floor ceiling sky ground cloud day night sunset dusk light shadow air dirt tile roof grass weather sun dark date urinal
  head face hand arm leg foot hair eye mouth neck tail beak shirt t-shirt jacket dress suit short pant trouser jean uniform`);
/** Links after which the next feature still reads well inside a sentence. */
const SETTING_LINK = /^(?:on|in|with|of|near|by|under|beside|at|next to|between)$/;
const ALWAYS_THE = wordSet(
  'sky ground floor grass water snow sand sea ocean sun moon air dirt dark rain countryside',
);
const NEVER_A_SETTING = wordSet('urinal date day night sunset dusk hand head face mouth arm leg');
const UNKNOWN = featureSchema.parse({ noun: 'view' });

function indefinite({ noun, adjectives, count }: Feature): string {
  const words = [...adjectives.slice(-2), noun].join(' ').replaceAll('-and-', ' and ');
  if (count) return `${count} ${words}`;
  return isPlural(noun) || UNCOUNTED.has(headOf(noun)) ? `some ${words}` : withArticle(words);
}

const isPlace = (kind: Kind): boolean => /^(?:room|way|land)$/.test(kind);
const asRepeat = (phrase: string): string => phrase.replace(/^an? /, 'another ').replace(/^some /, 'more ');

/** The feature with its setting, where the caption gives one: "a brown dog on a rug". */
export function subjectOf(feature: Feature, next?: Feature): Subject {
  const isSetting =
    next &&
    SETTING_LINK.test(next.link) &&
    !NEVER_A_SETTING.has(headOf(next.noun)) &&
    (next.link !== 'with' || kindOf(next.noun) !== 'person');
  const setting =
    isSetting &&
    (ALWAYS_THE.has(next.noun) && !/^(?:with|of)$/.test(next.link)
      ? `the ${next.noun}`
      : indefinite(next).replace(/^some /, ''));
  return {
    phrase: setting ? `${indefinite(feature)} ${next.link} ${setting}` : indefinite(feature),
    name: `the ${feature.noun}`,
    kind: kindOf(feature.noun),
  };
}

/** A lesser feature with no setting of its own takes the caption's main one: "a bathtub in a bathroom". */
function withinScene(subject: Subject, main: Feature, isSceneRepeated: boolean): Subject {
  const scene = subjectOf(main);
  if (main.struck || DULL.has(headOf(main.noun))) return subject;
  const setting = isPlace(scene.kind)
    ? `${prepositionFor(scene)} ${isSceneRepeated ? asRepeat(scene.phrase) : scene.phrase}`
    : `near ${scene.phrase}`;
  return { ...subject, phrase: `${subject.phrase} ${setting}` };
}

/** A passer-by is the subject only of a photo that has little else. No noun is used twice if that can be helped. */
export function chooseSubjects(photos: readonly (readonly Feature[])[]): Subject[] {
  const heads = photos.map((features) => new Set(features.map(({ noun }) => headOf(noun))));
  const used: string[] = [];
  return photos.map((features) => {
    const worth = (feature: Feature): number => {
      const head = headOf(feature.noun);
      const isShared = heads.filter((each) => each.has(head)).length > 1;
      return (
        10 * Number(feature.added) -
        0.6 * features.indexOf(feature) -
        (isShared ? (isPlace(kindOf(feature.noun)) ? 1.5 : 1) : 0) -
        2.5 * Number(kindOf(feature.noun) === 'person') -
        4 * Number(DULL.has(head)) -
        5 * Number(used.slice(-8).includes(head)) -
        2 * Number(used.at(-1) === head)
      );
    };
    const [best = UNKNOWN] = features.filter(({ struck }) => !struck).sort((a, b) => worth(b) - worth(a));
    const next = features[features.indexOf(best) + 1];
    const alone = subjectOf(best, next?.struck ? undefined : next);
    const [main = best] = features;
    const lacksScene = main !== best && !best.added && alone.phrase === indefinite(best);
    const subject = lacksScene ? withinScene(alone, main, used.includes(headOf(main.noun))) : alone;
    const isRepeat = used.includes(headOf(best.noun));
    used.push(headOf(best.noun));
    if (!isRepeat) return subject;
    return {
      ...subject,
      phrase: asRepeat(subject.phrase),
      name: `the ${best.adjectives.at(-1)?.replaceAll('-and-', ' and ') ?? 'other'} ${best.noun}`,
    };
  });
}
