/** A painted world: its tokenizer and transformer, and how they paint a story. */
import { WINDOW } from '../../../../shared/document/drawing';
import type { Cells } from '../../../../shared/document/painting';
import type { Box } from '../../../../shared/geometry';
import type { Random } from '../../../../shared/random';
import { charactersNamed } from '../../../../shared/teaching/names';
import {
  boxOfCells,
  cellsOwnedBy,
  holdsCell,
  NOBODY,
  oneBlobEach,
} from '../../../../shared/teaching/regions';
import type { Device, Weights } from '../../tensor';
import { EMPTY, HIDDEN, type Rules, type Window } from '../codebook';
import { sum } from '../metrics';
import { Model } from '../model';
import { sample } from '../sampler';
import type { TextEncoder } from '../text';
import { reachOf } from './bearings';
import { cardOf, type PaintedCard } from './card';
import { paintedCodebook, type Task } from './codebook';
import { guidesFor } from './guidance';
import { boxesFor, seeded } from './seeding';
import { blankCells, SOUND, soundnessOf, withSoundFigures } from './soundness';
import { Tokenizer } from './tokenizer';
import { roundsOf, windowFor, type Canvas } from './windows';
import { readCaption } from './words';

/** One frame of a story. */
export interface Brief {
  caption: string;
  /** Who is in it, from left to right. By default, those whom the caption names. */
  named?: readonly number[];
  /** Where characters must be, in cells. */
  regions?: ReadonlyMap<number, Box>;
  /** What is pinned, with [HIDDEN] elsewhere. A frame with nothing hidden is only context. */
  kept?: Cells;
  random: Random;
  firstTake?: boolean;
}

export interface Painted extends Cells {
  /** Where each character came out, in cells. Without an owner map, that is not known. */
  regions: Map<number, Box>;
}

interface Sheet extends Required<Canvas> {
  brief: Brief;
}

/** Captions are short, so their graphs start small. */
const LEAST = { words: 32, tokens: 40 };

/** How often a frame's garbled figures are painted again. */
const MOST_MENDINGS = 2;

const isOpen = ({ codes }: Cells): boolean => codes.includes(HIDDEN);

export class PaintedWorld {
  private constructor(
    readonly card: PaintedCard,
    readonly tokenizer: Tokenizer,
    private readonly model: Model,
    private readonly encoder: TextEncoder,
  ) {}

  static async of(weights: Weights, encoder: TextEncoder, device: Device): Promise<PaintedWorld> {
    const card = cardOf(weights);
    const model = new Model(paintedCodebook(card.preset, card.hasSpots), weights, {}, device, LEAST);
    return new PaintedWorld(card, await Tokenizer.of(card.preset, weights, device), model, encoder);
  }

  get names(): string[] {
    return this.card.cast.map(({ name }) => name);
  }

  /** Yields every frame in order. The window of five slides along a longer story. With no owner map, a planned cell's owner is 1. */
  async *paint(briefs: readonly Brief[]): AsyncGenerator<Painted> {
    const sheets: Sheet[] = [];
    while (sheets.length < briefs.length) {
      const fresh: Sheet[] = [];
      for (const brief of briefs.slice(sheets.length, sheets.length + this.card.preset.together)) {
        fresh.push(await this.sheetFor(brief));
      }
      sheets.push(...fresh);
      await this.fill(sheets.slice(-WINDOW));
      await this.mend(sheets.slice(-WINDOW));
      for (const sheet of fresh)
        yield { owners: sheet.owners, codes: sheet.codes, regions: this.regionsOf(sheet) };
    }
  }

  async dispose(): Promise<void> {
    await this.model.dispose();
    await this.tokenizer.dispose();
  }

  private async sheetFor(brief: Brief): Promise<Sheet> {
    const { preset } = this.card;
    const { named = charactersNamed(brief.caption, this.names), kept = blankCells(preset) } = brief;
    const boxes = boxesFor(this.card, named, kept.owners, brief.regions, brief.random);
    const caption = await readCaption(brief.caption, this.names, this.encoder);
    return { brief, caption, named, boxes, owners: [...kept.owners], codes: [...kept.codes] };
  }

  /** A spot's box stays the same in every pose, so dragging it leaves the figure's size alone. */
  private regionsOf({ boxes, owners }: Sheet): Painted['regions'] {
    const { preset, hasSpots } = this.card;
    const regions = [...boxes].flatMap(([character, box]) => {
      const owned = preset.ownerMap ? cellsOwnedBy(owners, character) : [];
      return owned.length > 0
        ? [[character, hasSpots ? box : boxOfCells(owned, preset.columns)] as const]
        : [];
    });
    return new Map(regions);
  }

  private async fill(sheets: Sheet[]): Promise<void> {
    for (const tasks of roundsOf(this.card.preset)) {
      const before = sheets.map(({ owners }) => [...owners]);
      await this.decode(sheets, tasks);
      if (tasks[0] === 'owners' && this.seedMissing(sheets, before)) await this.decode(sheets, tasks);
    }
  }

  /** Paints the last frame's garbled figures again, and keeps the soundest try. */
  private async mend(sheets: Sheet[]): Promise<void> {
    const { preset, mends } = this.card;
    const sheet = sheets.at(-1);
    if (!sheet || !mends) return;
    const { brief, named } = sheet;
    const { kept = blankCells(preset) } = brief;
    if (!isOpen(kept)) return;

    let best = await soundnessOf(sheet, kept, named, this.tokenizer);
    for (let tries = 0; tries < MOST_MENDINGS && Math.min(...best.values()) < SOUND; tries++) {
      const other = await this.sheetFor({ ...brief, kept: withSoundFigures(sheet, kept, best) });
      await this.fill(sheets.with(-1, other));
      const soundness = await soundnessOf(other, kept, named, this.tokenizer);
      if (sum([...soundness.values()]) <= sum([...best.values()])) continue;
      Object.assign(sheet, other);
      best = soundness;
    }
  }

  /** Starts an owner map again, with cells pinned for everyone, wherever it left somebody out. */
  private seedMissing(sheets: Sheet[], before: number[][]): boolean {
    const lacking = sheets.filter(
      (sheet) => isOpen(sheet) && sheet.named.some((character) => !sheet.owners.includes(character + 1)),
    );
    for (const sheet of lacking) {
      sheet.owners = seeded(before[sheets.indexOf(sheet)] ?? [], sheet.boxes, this.card.preset.columns);
    }
    return lacking.length > 0;
  }

  private async decode(sheets: Sheet[], tasks: Task[]): Promise<void> {
    const { together, guidance } = this.card.preset;
    const shown = sheets.slice(-together);
    const open = shown.findLast(isOpen);
    // A plan can leave nothing to complete.
    if (!open) return;
    const { random, firstTake = true } = open.brief;
    const window = windowFor(this.card, tasks, sheets);
    const guides = guidance && tasks[0] === 'owners' ? guidesFor(window) : undefined;
    const rules = this.rulesFor(window, shown, tasks);
    await sample(this.model, window, { rules, random, firstTake, guides, frames: window.length });
    for (const [index, sheet] of shown.entries()) this.record(sheet, window[index]?.tokens ?? [], tasks);
  }

  /** Only those who are named may own a cell, inside their region; only a plan without an owner map has [EMPTY] codes. */
  private rulesFor(window: Window, sheets: Sheet[], tasks: Task[]): Rules {
    const { columns, ownerMap } = this.card.preset;
    const bounds = sheets.map(({ boxes, brief }) =>
      this.card.hasSpots
        ? new Map([...boxes].map(([character, box]) => [character, reachOf(box)]))
        : brief.regions,
    );
    return (frame, { seat, stage }, field, value) => {
      if (field.name === 'code')
        return value !== EMPTY || (!ownerMap && stage === 'plan' && tasks.includes('plan'));
      const index = window.indexOf(frame);
      const [sheet, region] = [sheets[index], bounds[index]?.get(value - 1)];
      return (
        value === NOBODY ||
        (!!sheet?.named.includes(value - 1) && (!region || holdsCell(region, seat, columns)))
      );
    };
  }

  private record(sheet: Sheet, tokens: Window[number]['tokens'], tasks: Task[]): void {
    const { columns, ownerMap } = this.card.preset;
    for (const {
      seat,
      stage,
      values: { owner, code = EMPTY },
    } of tokens) {
      if (owner !== undefined) sheet.owners[seat] = owner;
      else if (!ownerMap && sheet.owners[seat] === HIDDEN)
        sheet.owners[seat] = Number(stage === 'plan' && code !== EMPTY);
      if (code !== EMPTY) sheet.codes[seat] = code;
    }
    if (tasks[0] !== 'owners') return;
    const tidy = oneBlobEach(sheet.owners, columns);
    sheet.owners = sheet.owners.map((owner, cell) =>
      sheet.codes[cell] === HIDDEN ? (tidy[cell] ?? NOBODY) : owner,
    );
  }
}
