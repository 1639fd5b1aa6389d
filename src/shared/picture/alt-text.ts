/** A frame in words, for those who cannot see it. */
import pluralize from 'pluralize';
import type { Balloon } from '../document/balloon';
import { shownPainting, type Frame } from '../document/frame';
import type { Wardrobe } from '../document/project';
import { isFigure, piecesOf, type Piece, type Staging } from '../document/staging';
import type { Anchor, Pose, Shot } from '../vocabulary';
import { hostOf } from './family';
import { drawablePieces, settingOf } from './layout';

const SHOT_NAMES: Record<Shot, string> = {
  wide: 'Wide shot',
  medium: 'Medium shot',
  close: 'Close-up',
  insert: 'Detail',
  shoulder: 'Over-the-shoulder shot',
};

// prettier-ignore
const IRREGULAR_ACTIONS: Partial<Record<Pose, string>> = {
  run: 'running', sit: 'sitting', lie: 'lying', swim: 'swimming', shrug: 'shrugging', hug: 'hugging',
  dig: 'digging', phone: 'on the phone',
};

// prettier-ignore
const ANCHOR_WORDS: Record<Anchor, string> = {
  ground: '', air: 'in the air', water: 'in the water', held: 'held by', worn: 'worn by', on: 'on', in: 'in',
  under: 'under', behind: 'behind',
};

// prettier-ignore
const VOICES: Record<Balloon['kind'], string> = {
  speech: 'says', thought: 'thinks', shout: 'shouts', whisper: 'whispers', caption: 'Caption', sound: 'Sound',
};

function nameOf(piece: Piece, wardrobe: Wardrobe): string {
  if (isFigure(piece)) return wardrobe.characters[piece.id]?.name ?? '';
  if (piece.count > 1) return pluralize(piece.name, piece.count, true);
  if (pluralize.singular(piece.name) !== piece.name) return piece.name;
  return `${/^[aeiou]/i.test(piece.name) ? 'an' : 'a'} ${piece.name}`;
}

function describePiece(piece: Piece, staging: Staging, wardrobe: Wardrobe): string {
  const host = hostOf(piece, piecesOf(staging));
  const isFree = piece.anchor === 'air' || piece.anchor === 'water';
  const where = host
    ? `${ANCHOR_WORDS[piece.anchor]} ${nameOf(host, wardrobe)}`
    : isFree && ANCHOR_WORDS[piece.anchor];
  const action = isFigure(piece) && (IRREGULAR_ACTIONS[piece.pose] ?? `${piece.pose.replace(/e$/, '')}ing`);
  const mood =
    isFigure(piece) && piece.expression !== 'neutral' && piece.expression !== action
      ? `, ${piece.expression}`
      : '';
  const words = [nameOf(piece, wardrobe), action, where].filter(Boolean).join(' ') + mood;
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

function describeStaging(staging: Staging, wardrobe: Wardrobe): string[] {
  const place =
    wardrobe.locations[staging.location ?? '']?.name ?? settingOf(staging, wardrobe).label.toLowerCase();
  const setting = [
    place,
    staging.time !== 'day' && staging.time,
    staging.weather !== 'clear' && staging.weather,
  ];
  return [
    `${SHOT_NAMES[staging.shot]}: ${setting.filter(Boolean).join(', ')}.`,
    ...drawablePieces(staging, wardrobe).map((piece) => describePiece(piece, staging, wardrobe)),
  ];
}

function describeBalloon({ kind, speaker, text }: Balloon, wardrobe: Wardrobe): string {
  const name = wardrobe.characters[speaker ?? '']?.name ?? 'A voice';
  return `${kind === 'caption' || kind === 'sound' ? '' : `${name} `}${VOICES[kind]}: “${text}”`;
}

export function altText(frame: Frame, wardrobe: Wardrobe): string {
  const { staging, picture, text, balloons } = frame;
  if (!picture && !staging) return 'A frame that is not drawn yet.';
  const kind = shownPainting(frame) ? 'A painted frame.' : "The author's own picture.";
  const scene = staging && !picture ? describeStaging(staging, wardrobe) : [kind, text];
  return [...scene, ...balloons.map((balloon) => describeBalloon(balloon, wardrobe))].join(' ').trim();
}
