/** The stagings that show one character, place or prop on its own. */
import { GROUND, STAGE } from '../../shared/art/stage';
import type { Character } from '../../shared/document/character';
import type { Location, Wardrobe } from '../../shared/document/project';
import { propId, stagingSchema, type Figure, type Staging } from '../../shared/document/staging';
import { figureCutout, standingHeight } from '../../shared/picture/cutouts/figure';
import { propCutout } from '../../shared/picture/cutouts/prop';

const MIDDLE = { x: STAGE.width / 2, y: GROUND.middle.y };
/** The camera comes no closer, so that a child looks smaller than an adult. */
const LEAST_VIEW = 430;
const HEADROOM = 1.3;
const APART = 70;

function cameraFor(tallest: number): Staging['camera'] {
  const height = Math.max(LEAST_VIEW, tallest * HEADROOM);
  return { x: MIDDLE.x, y: MIDDLE.y - height * 0.36, height };
}

export function characterPreview(character: Character, acting: Pick<Figure, 'pose' | 'expression'>): Staging {
  const reach = -figureCutout(character, acting).box.y;
  const camera = cameraFor(Math.max(reach, standingHeight(character.puppet)));
  return stagingSchema.parse({
    place: 'meadow',
    camera,
    figures: [{ id: character.id, ...MIDDLE, ...acting }],
  });
}

/** With up to two of the cast, for scale. */
export function placePreview({ id, place }: Location, cast: readonly Character[]): Staging {
  const figures = cast.slice(0, 2).map((one, index) => ({
    id: one.id,
    ...MIDDLE,
    x: MIDDLE.x + (index ? 150 : -150),
    facing: index ? 'left' : 'right',
    expression: 'happy',
  }));
  return stagingSchema.parse({ place, location: id, figures });
}

/** Beside one of the cast, for scale. */
export function propPreview(name: string, wardrobe: Wardrobe, beside?: Character): Staging {
  const { width = 0, height = 0 } = propCutout({ name, colour: null, count: 1 }, wardrobe)?.box ?? {};
  return stagingSchema.parse({
    place: 'meadow',
    camera: cameraFor(Math.max(height, width * 0.7, beside ? standingHeight(beside.puppet) : 0)),
    figures: beside
      ? [{ id: beside.id, ...MIDDLE, x: MIDDLE.x - width / 2 - APART / 2, expression: 'happy' }]
      : [],
    props: [{ id: propId(name), name, ...MIDDLE, x: MIDDLE.x + (beside ? APART : 0) }],
  });
}
