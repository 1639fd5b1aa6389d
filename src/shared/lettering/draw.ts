/** Placed balloons as SVG, in the frame's own units. */
import { box as rectangle } from '../art/shapes';
import { element, group, path, stroke } from '../art/svg';
import { centreOf, grown } from '../geometry';
import { MATERIALS } from '../picture/looks';
import { escapeXml, frameBounds } from '../picture/markup';
import { boxToStage, toStage } from '../picture/scene';
import { familyFor } from '../typefaces';
import type { Look } from '../vocabulary';
import type { Lettering, PlacedBalloon } from '.';
import { readsRightToLeft } from './lines';
import { bubbles, burst, cloud, ovalRound, pointer, smooth } from './outlines';
import { LINE_HEIGHT, STYLES } from './setting';

const CAPTION_PAPER = '#fff4cf';
const SOUND_PAINT = '#ffd23f';

/** How far the baseline is below the middle of a line, in ems. */
const BASELINE = 0.33;

function shapeOf({ balloon, box, tail, lines, textWidth, fontSize }: PlacedBalloon, look: Look): string {
  const { kind } = balloon;
  const { paper, pen } = MATERIALS[look];
  const weight = fontSize * 0.085;
  if (kind === 'sound') return '';
  if (kind === 'caption') {
    const fill = look === 'colour' ? CAPTION_PAPER : paper;
    return path(rectangle(box.x, box.y, box.width, box.height, 2), fill, stroke(pen, weight));
  }
  const frill = STYLES[kind].frill * fontSize;
  const shape = ovalRound(grown(box, -frill), textWidth, lines.length * fontSize * LINE_HEIGHT);
  const body =
    kind === 'thought' ? cloud(shape, frill) : kind === 'shout' ? burst(shape, frill) : smooth(shape);
  const parts = tail ? [body, (kind === 'thought' ? bubbles : pointer)(shape, tail, fontSize)] : [body];
  const dashes = kind === 'whisper' ? `${(weight * 2.4).toFixed(1)} ${(weight * 4).toFixed(1)}` : undefined;
  // Outlining first and filling after joins the tail to the body without a seam.
  return (
    group(
      { ...stroke(pen, weight * 2), 'stroke-dasharray': dashes },
      ...parts.map((part) => path(part, 'none')),
    ) + parts.map((part) => path(part, paper)).join('')
  );
}

function textOf({ balloon, box, lines, fontSize }: PlacedBalloon, look: Look): string {
  const { paper, pen } = MATERIALS[look];
  const centre = centreOf(box);
  const rightToLeft = readsRightToLeft(balloon.text);
  const isRanged = balloon.kind === 'caption';
  const inset = (box.width / 2 - STYLES.caption.padding[0] * fontSize) * (rightToLeft ? 1 : -1);
  const rows = lines.map((line, index) => {
    const y = centre.y + ((index - (lines.length - 1) / 2) * LINE_HEIGHT + BASELINE) * fontSize;
    return element('text', { x: centre.x + (isRanged ? inset : 0), y }, escapeXml(line));
  });
  const type = {
    'font-size': fontSize,
    'text-anchor': isRanged ? 'start' : 'middle',
    direction: rightToLeft ? 'rtl' : 'ltr',
    fill: pen,
  };
  const sound = {
    ...stroke(pen, fontSize * 0.2),
    'paint-order': 'stroke',
    fill: look === 'colour' ? SOUND_PAINT : paper,
    transform: `rotate(${(-Math.min(7, (fontSize * 20) / box.width)).toFixed(1)} ${centre.x.toFixed(1)} ${centre.y.toFixed(1)})`,
  };
  return group({ ...type, ...(balloon.kind === 'sound' && sound) }, ...rows);
}

export function balloonsToSvg({ balloons }: Lettering, aspectRatio: number, look: Look): string {
  const frame = frameBounds(aspectRatio);
  const inUnits = balloons.map((placed) => ({
    ...placed,
    box: boxToStage(frame, placed.box),
    tail: placed.tail && toStage(frame, placed.tail),
    textWidth: placed.textWidth * frame.width,
    fontSize: placed.fontSize * frame.height,
  }));
  // All text goes over all shapes, so that no tail can hide a word.
  const text = group(
    { 'font-family': familyFor(balloons.map(({ balloon }) => balloon.text).join('')), 'font-weight': 700 },
    ...inUnits.map((placed) => textOf(placed, look)),
  );
  return (
    inUnits
      .toReversed()
      .map((placed) => shapeOf(placed, look))
      .join('') + text
  );
}
