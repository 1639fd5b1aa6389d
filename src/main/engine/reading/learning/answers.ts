/** The answers that a staged story gives to the reader's questions. Nobody labelled its pronouns, but who is drawn tells. */
import { castKeyOf } from '../../vpcsv/cutout/evaluation/identify';
import type { StagedCharacter } from '../../vpcsv/cutout/corpus/notation';
import type { Question } from '../judge/judge';
import type { Entity } from '../story/entity';
import { namesOf } from '../story/naming';
import { PERSONS } from '../words/grammar';
import type { StagedStory } from '../../vpcsv/cutout/corpus/notation';

/** Among more figures than this, being drawn says little about being one of "them". */
const MOST_MEMBERS = 4;

type Test = (member: StagedCharacter) => boolean;

export class Answers {
  /** By the words that an entity goes by, which change as it is read on and joined to others. */
  private readonly members = new Map<string, StagedCharacter | undefined>();

  constructor(private readonly story: StagedStory) {}

  /** Which of the entities are right. Undefined where the story does not tell. */
  to(question: Question, entities: Entity[]): boolean[] | undefined {
    // Somebody who is not in the cast has no known sex, and may well be meant.
    if (
      question.kind === 'pronoun' &&
      entities.some((entity) => entity === question.leader && !this.memberOf(entity))
    )
      return undefined;
    const marks = this.testsOf(question)?.map((test) =>
      entities.map((entity) => {
        const member = this.memberOf(entity);
        return member !== undefined && test(member);
      }),
    );
    return marks?.find((some) => some.includes(true)) ?? marks?.[0];
  }

  private memberOf({ self }: Entity): StagedCharacter | undefined {
    const words = self.narrator ? 'I' : self.labels.map(({ text }) => text).join();
    if (!this.members.has(words)) {
      const { cast } = this.story;
      const [name = '', ...aliases] = namesOf(self);
      const key = castKeyOf({ name, aliases, narrator: self.narrator }, cast);
      this.members.set(
        words,
        cast.find((member) => member.key === key),
      );
    }
    return this.members.get(words);
  }

  private figuresIn(frame: number): string[] {
    return this.story.frames[frame]?.pieces.flatMap(({ isFigure, key }) => (isFigure ? key : [])) ?? [];
  }

  private mayBeIn(frame: number): string[] {
    return this.story.frames[frame]?.may ?? [];
  }

  private speakersOf(frame: number, quote: number): string[] {
    const { speakers = [], pieces = [] } = this.story.frames[frame] ?? {};
    const listed = speakers[quote];
    return listed ? [listed] : pieces.filter(({ speaking }) => speaking).map(({ key }) => key);
  }

  /** The first test that any entity passes decides. */
  private testsOf(question: Question): Test[] | undefined {
    const among = (keys: string[]): Test => {
      return ({ key }) => keys.includes(key);
    };
    switch (question.kind) {
      case 'pronoun': {
        const { frame, phrase, tagOf } = question;
        const agrees: Test = ({ pronoun }) => pronoun === PERSONS.get(phrase.head);
        const speakers = tagOf === undefined ? [] : this.speakersOf(frame, tagOf);
        const drawn = phrase.quote === undefined ? [...this.figuresIn(frame), ...this.mayBeIn(frame)] : [];
        return [
          ...[speakers, drawn].map(
            (keys): Test =>
              (one) =>
                agrees(one) && among(keys)(one),
          ),
          agrees,
        ];
      }
      case 'speaker': {
        const speakers = this.speakersOf(question.frame, question.quote);
        return speakers.length > 0 ? [among(speakers)] : undefined;
      }
      case 'member': {
        const figures = this.figuresIn(question.frame);
        const isAlone =
          figures.length === 1 && !this.story.cast.some((one) => one.crowd && among(figures)(one));
        return figures.length > MOST_MEMBERS ? undefined : [among(isAlone ? [] : figures)];
      }
      case 'sameness':
        return [(member) => member === this.memberOf(question.newcomer)];
      case 'part':
        return [() => true];
    }
  }
}
