/** Draws resources/icon.svg as the PNG that windows and installers need. */
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const drawing = readFileSync(new URL('../resources/icon.svg', import.meta.url));
const picture = new Resvg(drawing, { fitTo: { mode: 'width', value: 512 } }).render();
writeFileSync(new URL('../resources/icon.png', import.meta.url), picture.asPng());
