/** The ways that a listed word may be spelt in a story. */
import { wordTable } from '../../../reading/words/list';
import { IRREGULAR_PASTS } from '../../../reading/words/verbs';

// prettier-ignore
const MORE_IRREGULARS = wordTable({
  stand: 'stood', run: 'ran', freeze: 'froze frozen', get: 'got', stride: 'strode', slink: 'slunk', lead: 'led',
  go: 'went', make: 'made', come: 'came', flee: 'fled', speed: 'sped', take: 'took', spring: 'sprang', bend: 'bent',
  tread: 'trod', lose: 'lost', fling: 'flung', tell: 'told', hold: 'held', bring: 'brought', draw: 'drew',
  write: 'wrote', give: 'gave', lend: 'lent', pay: 'paid', catch: 'caught', hang: 'hung', bear: 'bore',
  sling: 'slung', shoot: 'shot', have: 'had', cling: 'clung', drive: 'drove', shine: 'shone', grow: 'grew',
  shrink: 'shrank', fall: 'fallen', eat: 'eaten', dream: 'dreamt',
});

const IRREGULARS = Map.groupBy([...IRREGULAR_PASTS, ...MORE_IRREGULARS], ([, base]): string => base);

/** Spellings that are no word, such as "runed", match nothing and do no harm. */
export function formsOf(word: string): string[] {
  const stems = [word, word.replace(/e$/, ''), word.replace(/y$/, 'i'), word + word.slice(-1)];
  const regular = stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`]);
  const irregular = IRREGULARS.get(word)?.map(([form]) => form) ?? [];
  return [...new Set([word, `${word}s`, ...regular, ...irregular])];
}
