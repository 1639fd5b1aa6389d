/** Turns the elements of a screenplay, from any format, into frames. */
import type { StoryFrame } from '../../../shared/document/story';
import { findQuotations } from '../../../shared/story/quotations';
import { oneLine } from './text';

export interface ScriptElement {
  kind: 'heading' | 'action' | 'cue' | 'parenthetical' | 'dialogue' | 'transition' | 'note' | 'synopsis';
  text: string;
  /** On a cue: this speech is spoken over the one before it. */
  dual?: boolean;
}

const HEADING = /^(?:\d{1,4}[A-Z]?\.?\s+)?(?:INT|EXT|EST|INT\.?\/EXT|EXT\.?\/INT|I\/E)[. ]/i;
const TRANSITION =
  /^(?:[^\p{Ll}]* TO:|(?:FADE|CUT|DISSOLVE|IRIS) (?:IN|OUT|UP|TO BLACK|TO WHITE)[.:]?|DISSOLVE[.:])$/u;
const BRACKETS = /\([^()]*\)/g;
/** What a page break leaves behind in a printed script. */
const CONTINUATION = /^\(?(?:cont['’]?d\.?|cont\.|continued:?|continuing|more)\)?$/i;

export const isCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
export const isHeading = (line: string): boolean => HEADING.test(line);
export const isTransition = (line: string): boolean => TRANSITION.test(line);
export const isParenthetical = (line: string): boolean => /^(?:\([^()]*\) ?)+$/.test(line);

/** A name in capitals, which brackets and the mark of dual dialogue may follow. */
export function isCue(line: string): boolean {
  const [name = ''] = line.split('(');
  return isCapitals(name) && name.trim().split(' ').length <= 6 && !/[!?]|: \S|--/.test(name);
}

/** Whether the lines of a file that may hold anything are a screenplay: it has a scene heading and a cue. */
export function isScreenplay(lines: string[]): boolean {
  const trimmed = lines.map((line) => line.trim());
  return (
    trimmed.some((line) => isHeading(line) && isCapitals(line)) &&
    trimmed.some((line) => isCue(line) && !isHeading(line) && !isTransition(line))
  );
}

export const opensWithCue = (line: string): boolean => findQuotations(line)[0]?.cue !== undefined;

/** Without the scene's number, which Fountain puts between hashes and print puts in both margins. */
function unnumbered(heading: string): string {
  const [margin = '', number = ''] = (isHeading(heading) && /^(\d+[A-Z]?)\.? /.exec(heading)) || [];
  const words = heading.slice(margin.length).replace(/ ?#[\p{L}\d.-]+#$/u, '');
  return number && words.endsWith(` ${number}`) ? words.slice(0, -number.length - 1) : words;
}

/** `NAME (brackets): words`; or prose, for a name that would not be read as a cue, such as MR. DAY. */
function spokenLine(name: string, brackets: string[], words: string): string {
  const cueOf = (speaker: string): string => [speaker, ...brackets].join(' ');
  const lines = [name, name.toUpperCase()].map((speaker) => `${cueOf(speaker)}: ${words}`);
  return lines.find(opensWithCue) ?? `${cueOf(name)} says, «${words}»`;
}

/** A line for each run of dialogue, since a parenthetical in mid-speech belongs in no balloon. */
function linesOfSpeech(cue: string, speech: ScriptElement[]): string[] {
  const name = oneLine(cue.replace(BRACKETS, '')).replace(/:$/, '');
  const extensions = (cue.match(BRACKETS) ?? []).filter((bracket) => !CONTINUATION.test(bracket));
  const runs = [{ brackets: [...extensions], words: [] as string[] }];
  for (const { kind, text } of speech) {
    if (kind === 'parenthetical' && runs.at(-1)?.words.length)
      runs.push({ brackets: [...extensions], words: [] });
    if (kind === 'parenthetical') runs.at(-1)?.brackets.push(`(${oneLine(text.replace(/[()]/g, ' '))})`);
    else runs.at(-1)?.words.push(text);
  }
  return runs.map(({ brackets, words }) =>
    words.length > 0 ? spokenLine(name, brackets, words.join(' ')) : [name, ...brackets].join(' '),
  );
}

const joined = (by: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(by);

class Board {
  readonly frames: StoryFrame[] = [];
  /** What waits for the next frame. */
  #heading = '';
  #notes: string[] = [];

  add(text: string): void {
    const notes = this.#notes.join('\n');
    this.frames.push({ heading: this.#heading, text, ...(notes && { notes }) });
    [this.#heading, this.#notes] = ['', []];
  }

  /** The frame that was written last, unless a new scene has begun since. */
  get #open(): StoryFrame | undefined {
    return this.#heading ? undefined : this.frames.at(-1);
  }

  addBeside(text: string): void {
    if (this.#open) this.#open.text += `\n${text}`;
    else this.add(text);
  }

  /** A scene that has only its heading is one frame of its place. */
  startScene(heading: string): void {
    if (this.#heading) this.add('');
    this.#heading = heading;
  }

  foretell(note: string): void {
    this.#notes.push(note);
  }

  note(note: string): void {
    if (this.#open) this.#open.notes = joined('\n', this.#open.notes, note);
    else this.foretell(note);
  }

  /** FADE IN: has no frame before it to label, so it is a note on the one after. */
  cut(transition: string): void {
    if (this.#heading && !/ IN\b/i.test(transition)) this.add('');
    if (this.#open) this.#open.transition = joined(' ', this.#open.transition, transition);
    else this.foretell(transition);
  }

  finish(): StoryFrame[] {
    this.startScene('');
    for (const note of this.#notes.splice(0)) this.note(note);
    return this.frames;
  }
}

const isSpoken = ({ kind }: ScriptElement): boolean => kind === 'parenthetical' || kind === 'dialogue';

/** Each element with the dialogue that belongs to it. */
function beatsOf(elements: ScriptElement[]): (ScriptElement & { speech: ScriptElement[] })[] {
  const beats: ReturnType<typeof beatsOf> = [];
  for (const raw of elements) {
    const element = { ...raw, text: oneLine(raw.text) };
    const isPageMark = CONTINUATION.test(element.text) && /^\(|^CONTINUED/.test(element.text);
    if (!element.text || isPageMark) continue;
    const last = beats.at(-1);
    if (last?.kind === 'cue' && isSpoken(element)) last.speech.push(element);
    else beats.push({ ...element, speech: [] });
  }
  return beats;
}

export function framesOfScript(elements: ScriptElement[]): StoryFrame[] {
  const board = new Board();
  for (const { kind, text, dual, speech } of beatsOf(elements)) {
    const words = kind === 'cue' ? linesOfSpeech(text, speech).join('\n') : text;
    if (kind === 'heading') board.startScene(unnumbered(text));
    else if (kind === 'transition') board.cut(text);
    else if (kind === 'note') board.note(text);
    else if (kind === 'synopsis') board.foretell(text);
    else if (dual) board.addBeside(words);
    else board.add(words);
  }
  return board.finish();
}
