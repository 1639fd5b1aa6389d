/** A frame as a film crew reads it, for storyboard sheets, shot lists and scripts. */
import type { Frame } from '../document/frame';
import type { Wardrobe } from '../document/project';
import type { Shot } from '../vocabulary';
import { speakerOf, wordingOf, type Line } from './wording';

const SHOT_LABELS: Record<Shot, string> = {
  wide: 'Wide',
  medium: 'Medium',
  close: 'Close-up',
  insert: 'Insert',
  shoulder: 'Over the shoulder',
};

export function shotLabel({ picture, staging }: Frame): string {
  return staging && !picture ? SHOT_LABELS[staging.shot] : '';
}

export interface ScriptLine {
  kind: 'action' | 'dialogue';
  /** Empty for action. */
  speaker: string;
  /** With its brackets. */
  parenthetical: string;
  text: string;
}

const MANNERS = { speech: '', thought: '(thinking)', shout: '(shouting)', whisper: '(whispering)' };

function scriptLine(line: Line, wardrobe: Wardrobe): ScriptLine {
  const { kind, text } = line.balloon;
  if (kind === 'caption' || kind === 'sound') {
    const label = line.narrates ? '' : kind === 'sound' ? 'SFX: ' : 'CAPTION: ';
    return { kind: 'action', speaker: '', parenthetical: '', text: label + text };
  }
  const speaker = line.cue?.name ?? speakerOf(line, wardrobe) ?? 'Voice';
  return { kind: 'dialogue', speaker, parenthetical: line.cue?.parenthetical ?? MANNERS[kind], text };
}

export function scriptOf(frame: Frame, wardrobe: Wardrobe): ScriptLine[] {
  return wordingOf(frame, wardrobe, () => true).map((line) => scriptLine(line, wardrobe));
}

/** "MIA (whispering): Come here." */
export function asOneLine({ kind, speaker, parenthetical, text }: ScriptLine): string {
  return kind === 'action' ? text : `${`${speaker.toUpperCase()} ${parenthetical}`.trim()}: ${text}`;
}
