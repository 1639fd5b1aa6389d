import type { Phrase } from '../parse/phrases';
import type { Entity } from './entity';

const NOBODY: Entity[] = [];

/** Whom the phrases of the frame being read have been found to mean. */
export class Meanings {
  found = new Map<Phrase, Entity[]>();
  private frame = -1;

  nextFrame(): void {
    this.frame++;
    this.found = new Map();
  }

  /** Says where in the story a phrase is. */
  keyOf({ start }: Phrase): string {
    return `${this.frame}:${start}`;
  }

  of(phrase: Phrase | undefined): Entity[] {
    return (phrase && this.found.get(phrase)?.map(({ self }) => self)) ?? NOBODY;
  }

  ofEach(phrases: (Phrase | undefined)[]): Entity[] {
    return phrases.flatMap((phrase) => this.of(phrase));
  }

  /** With those whom "and" joins to it. */
  ofAll(phrase: Phrase | undefined): Entity[] {
    let entities = this.of(phrase);
    for (let part = phrase?.joinedTo, count = 0; part && count < 8; part = part.joinedTo, count++) {
      entities = this.of(part).concat(entities);
    }
    return entities;
  }
}
