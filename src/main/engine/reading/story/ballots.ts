/** Who is "she" and who is "he". A pronoun counts for each whom it might mean, unless another accounts for it. */
import type { Chance } from '../judge/judge';
import { agreementOf, type Sex } from './entity';

const ROUNDS = 4;
/** The pronouns of one passage stand or fall together, so each is less than a whole piece of evidence. */
const TRUST = 0.7;

/** One pronoun, and the chance of its meaning each entity if sex is left aside. */
export class Ballot {
  private readonly votes: number[];

  constructor(
    private readonly sex: Sex,
    private readonly chances: Chance[],
  ) {
    this.votes = chances.map(() => 0);
  }

  /** Replaces its earlier votes with those that are due, given what all other pronouns now say. */
  count(): void {
    const { sex, chances, votes } = this;
    const fits = chances.map(
      ({ entity, chance }, index) => chance * agreementOf(sex, entity.self.leaning - (votes[index] ?? 0)),
    );
    const stranger = (1 - chances.reduce((sum, { chance }) => sum + chance, 0)) / 2;
    const total = fits.reduce((sum, fit) => sum + fit, stranger + 1e-6);
    for (const [index, { entity, chance }] of chances.entries()) {
      const weight = TRUST * Math.log(1 + chance / (total - (fits[index] ?? 0)));
      const vote = sex === 'she' ? weight : -weight;
      entity.self.votes += vote - (votes[index] ?? 0);
      votes[index] = vote;
    }
  }
}

export function recount(ballots: Ballot[]): void {
  for (let round = 0; round < ROUNDS; round++) for (const ballot of ballots) ballot.count();
}
