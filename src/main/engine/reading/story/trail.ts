/** When and how a story has mentioned somebody. Times count the sentences of narration. */
export class Trail {
  firstAt = Infinity;
  /** When it was last called by a name or noun, was the subject of a main clause, and spoke. */
  namedAt = -Infinity;
  ledAt = -Infinity;
  spokeAt = -Infinity;
  /** The last frame whose narration has it, and how many have. */
  frame = -Infinity;
  frames = 0;
  /** The frames whose narration calls it by a name or noun. */
  readonly namedIn = new Set<number>();
  /** Its recent mentions as of `frame`, the older ones counting for less. */
  presence = 0;
  pronouns = 0;
  /** What it has done and owned. */
  readonly words = new Set<string>();
  /** How often it has done what only a person or an animal does. */
  deeds = 0;
  /** Its last mention meant others too. */
  isAmongOthers = false;

  absorb(other: Trail): void {
    this.frames += other.frames;
    this.pronouns += other.pronouns;
    this.deeds += other.deeds;
    for (const frame of other.namedIn) this.namedIn.add(frame);
  }
}
