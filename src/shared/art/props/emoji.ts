/** Props from Microsoft's Fluent Emoji, outlined to match the puppets. */
import type { Box, Point } from '../../geometry';
import { colourDistance, darken, lighten, lightness, sameHue } from '../colour';
import type { PropArt } from '../stage';
import { group, stroke } from '../svg';
import { EDGE, INK } from './drawn/pens';
import collection from './emoji.generated.json' with { type: 'json' };
import { padded, scaleToSize, stand } from './fit';
import type { PropInfo } from './table';

/** Measured on the emoji's own 32-unit grid. */
export interface Emoji {
  body: string;
  box: Box;
  top: Point;
  /** Where a rider sits, if it is an animal that faces left. */
  back: Point;
  grip: Point;
  /** The colour that covers most of it. */
  colour: string;
}

const EMOJI: Record<string, Emoji> = collection.emoji;

/** Colours this near the main one are its lights and shades. */
const SAME_PAINT = 0.19;

function repaint({ body, colour: main }: Emoji, colour: string): string {
  return body.replace(/#[0-9a-f]{6}/gi, (old) => {
    if (colourDistance(old, main) > SAME_PAINT && !sameHue(old, main)) return old;
    const lighter = lightness(old) - lightness(main);
    return lighter > 0 ? lighten(colour, lighter * 1.5) : darken(colour, -lighter * 1.5);
  });
}

export function drawEmoji({ picture, metres }: PropInfo, colour: string | null): PropArt | undefined {
  const emoji = EMOJI[picture.name];
  if (!emoji) return undefined;
  const scale = scaleToSize(emoji.box, metres) * picture.scale;
  const edge = Math.min(EDGE, scale * 0.9) / scale;
  const body = colour ? repaint(emoji, colour) : emoji.body;
  const silhouette = group(stroke(INK, edge * 2), emoji.body.replace(/#[0-9a-f]{6}/gi, INK));
  const { box } = emoji;
  const art = {
    svg: silhouette + body,
    front: '',
    box: padded(box, edge),
    top: picture.facesLeft ? emoji.back : emoji.top,
    grip: emoji.grip,
    inside: { x: box.x + box.width / 2, y: box.y + box.height * 0.7 },
  };
  return stand(art, scale, picture.facesLeft);
}
