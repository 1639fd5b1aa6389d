import { describe, expect, it } from 'vitest';
import { openImage, toRgb } from '../../../src/main/images';
import { balloonSchema } from '../../../src/shared/document/balloon';
import type { Frame, Stroke } from '../../../src/shared/document/frame';
import type { Staging } from '../../../src/shared/document/staging';
import { altText } from '../../../src/shared/picture/alt-text';
import { frameToSvg, type FrameOptions } from '../../../src/shared/picture/frame-svg';
import { figureSvg, placeSvg, portraitSvg, propSvg } from '../../../src/shared/picture/swatches';
import { LOOKS } from '../../../src/shared/vocabulary';
import { character, frameOf, staged, WARDROBE, WIDE } from './stagings';

const OPTIONS: FrameOptions = { aspectRatio: WIDE, look: 'colour', imageUrl: (hash) => `images/${hash}?a&b` };
const IMAGE = { hash: 'c'.repeat(64), width: 400, height: 300 };
const HOSTILE = '<script>]]> & "quoted" \u0000';

const STAGING = staged({
  place: 'beach',
  time: 'night',
  weather: 'rain',
  figures: [
    { id: 'child', x: 300, pose: 'run', expression: 'angry' },
    { id: 'dog', anchor: 'water', pose: 'swim' },
  ],
  props: [
    { name: 'apple', x: 900, count: 3 },
    { name: 'hat', anchor: 'worn', target: 'child' },
  ],
});
const STROKES = (['pen', 'arrow', 'cameraMove'] as const).map((tool): Stroke => ({
  tool,
  colour: '#cc2211',
  width: 0.01,
  points: [
    [0.1, 0.1, 0.3],
    [0.3, 0.2, 0.9],
    [0.5, 0.1, 0.5],
  ],
}));
const FRAME = frameOf({
  staging: STAGING,
  strokes: STROKES,
  balloons: [balloonSchema.parse({ kind: 'shout', speaker: 'child', text: 'Come back!', quoted: true })],
});

function draw(frame: Frame, options: Partial<FrameOptions> = {}): string {
  return frameToSvg(frame, WARDROBE, { ...OPTIONS, ...options });
}

/** As another reader of SVG sees it. */
async function shadesOf(svg: string): Promise<Set<number>> {
  return new Set((await toRgb(openImage(svg), { width: 64, height: 36 }, 'fill')).data);
}

describe('frameToSvg', () => {
  it.each(LOOKS)('draws the %s look as plain geometry that can share a page', async (look) => {
    const svg = draw(FRAME, { look });
    expect(svg).not.toMatch(/ id=|url\(|filter|NaN|undefined|Infinity/);
    expect((await shadesOf(svg)).size).toBeGreaterThan(30);
    expect(draw(FRAME, { look })).toBe(svg);
  });

  it('uses nothing but black and white for ink', () => {
    const svg = draw(FRAME, { look: 'ink' });
    expect(new Set(svg.match(/#[0-9a-f]{6}/gi))).toEqual(new Set(['#000000', '#ffffff']));
    expect(svg).not.toContain('opacity');
  });

  it('leaves no gap round a camera that has pulled far back', async () => {
    const staging: Staging = { ...STAGING, weather: 'clear', camera: { x: 640, y: 360, height: 6000 } };
    const { data } = await toRgb(openImage(draw(frameOf({ staging }))), { width: 32, height: 18 }, 'fill');
    expect(Math.max(...data.slice(0, 3), ...data.slice(-3))).toBeLessThan(240);
  });

  it("keeps the author's words as text", async () => {
    const wardrobe = { ...WARDROBE, characters: { child: character('child', {}, { name: HOSTILE }) } };
    const balloons = [balloonSchema.parse({ kind: 'speech', speaker: 'child', text: HOSTILE, quoted: true })];
    const svg = frameToSvg({ ...FRAME, balloons }, wardrobe, OPTIONS);
    expect(svg).not.toContain('<script');
    expect((await shadesOf(svg)).size).toBeGreaterThan(30);
  });

  it('can leave out lettering and strokes', () => {
    expect(draw(FRAME)).toMatch(/#cc2211.*<text/s);
    expect(draw(FRAME, { lettering: false, strokes: false })).not.toMatch(/<text|#cc2211/);
  });

  it("shows the author's picture in place of the staging, and a blank before there is either", async () => {
    expect(draw(frameOf({ staging: STAGING, picture: IMAGE }))).toContain(
      `href="images/${IMAGE.hash}?a&#38;b"`,
    );
    expect(draw(frameOf({ staging: STAGING, picture: IMAGE }))).not.toContain('<path');
    expect((await shadesOf(draw(frameOf({})))).size).toBeLessThan(5);
  });

  it("draws a location's picture and the author's own prop", () => {
    const wardrobe = {
      ...WARDROBE,
      locations: { den: { id: 'den', name: 'The den', place: 'cave', variant: 0, image: IMAGE } },
      props: { one: { id: 'one', name: 'Quibbit', art: { ...IMAGE, hash: 'd'.repeat(64) }, metres: 1 } },
    } as const;
    const staging = staged({ location: 'den', props: [{ name: 'quibbit' }] }, wardrobe);
    expect(frameToSvg(frameOf({ staging }), wardrobe, OPTIONS)).toMatch(/images\/c{64}.*images\/d{64}/s);
  });
});

it('describes a frame from its plan', () => {
  expect(altText(FRAME, WARDROBE)).toBe(
    'Wide shot: beach, night, rain. Child running, angry. Dog swimming in the water. 3 apples. A hat worn by child. child shouts: “Come back!”',
  );
});

it('draws swatches for the pickers', async () => {
  const lion = character('lion', { kind: 'lion' });
  const swatches = [
    portraitSvg(lion, OPTIONS),
    figureSvg(lion, 'run', OPTIONS),
    propSvg('bed', WARDROBE, OPTIONS),
    placeSvg('farm'),
  ];
  for (const svg of swatches) expect((await shadesOf(svg)).size).toBeGreaterThan(30);
  expect(portraitSvg(lion, { ...OPTIONS, expression: 'sad' })).not.toBe(swatches[0]);
});
