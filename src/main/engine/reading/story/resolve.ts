/** Works out whom each phrase of a story means. */
import type { Correction } from '../../../../shared/document/reading';
import type { Judge } from '../judge/judge';
import { placeCorrections } from './corrections';
import type { Entity } from './entity';
import { hindsightOf } from './hindsight';
import { settleSpecies } from './kinds';
import type { KnownNames } from './known';
import type { ParsedStory } from './parse-story';
import { settleParts } from './parts';
import { Pass, type ResolvedFrame } from './pass';

/** The first pass learns each one's pronoun, who matters and who is who; the second knows that from the start. */
export function resolveStory(
  { parses, survey, sceneOpenings }: ParsedStory,
  known: KnownNames,
  judge: Judge,
  corrections: Correction[][],
): { cast: Entity[]; frames: ResolvedFrame[] } {
  const first = new Pass({ survey, known, judge, hindsight: new Map() });
  const draft = parses.map((parse, index) => first.read(parse, sceneOpenings.has(index)));
  const hindsight = hindsightOf(first.entities, first.ballots, judge);
  const second = new Pass({ survey, known, judge, hindsight });
  const rulings = placeCorrections(corrections, draft, first.cast, known);
  const frames = parses.map((parse, index) => second.read(parse, sceneOpenings.has(index), rulings[index]));
  settleParts(second.entities, judge);
  const { cast } = second;
  settleSpecies(cast);
  return { cast, frames };
}
