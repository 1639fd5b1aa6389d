import letteringFont from '@fontsource/comic-neue/files/comic-neue-latin-700-normal.woff2?inline';
import type { Frame } from '../../shared/document/frame';
import { imageUrl } from '../../shared/ipc/images';
import { frameToSvg } from '../../shared/picture/frame-svg';
import type { ProjectStore } from '../state/project-store.svelte';
import { decodeImage } from '../ui/images';

const HEIGHT = 1080;
const FONT = `<style>@font-face { font-family: "Comic Neue"; font-weight: 700; src: url(${letteringFont}) }</style>`;

async function dataUrlOf(hash: string): Promise<string> {
  const blob = await (await fetch(imageUrl(hash))).blob();

  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });
}

/** An SVG that is loaded as a picture can fetch nothing, so its font and pictures are put inside it. */
export async function frameAsPng(
  frame: Frame,
  { wardrobe, aspectRatio, settings }: ProjectStore,
): Promise<Uint8Array<ArrayBuffer>> {
  const box = { x: 0, y: 0, width: Math.round(HEIGHT * aspectRatio), height: HEIGHT };
  const draw = (urlOf: (hash: string) => string): string =>
    frameToSvg(frame, wardrobe, { aspectRatio, look: settings.look, imageUrl: urlOf, box });
  const urls = new Map<string, string>();
  draw((hash) => (urls.set(hash, ''), ''));
  for (const hash of urls.keys()) urls.set(hash, await dataUrlOf(hash));
  const svg = draw((hash) => urls.get(hash) ?? '').replace(/<\/svg>$/, `${FONT}</svg>`);
  const canvas = new OffscreenCanvas(box.width, box.height);
  canvas.getContext('2d')?.drawImage(await decodeImage(new Blob([svg], { type: 'image/svg+xml' })), 0, 0);
  return (await canvas.convertToBlob()).bytes();
}
