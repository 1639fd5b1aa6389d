/** A made-up phone photo of a snowman drawn on paper, for tests of cutting out. */
import { fromPixels, openImage, RGB, toRgb } from '../../../src/main/images';
import { Random } from '../../../src/shared/random';

export const PHOTO = { width: 450, height: 600 };
/** Round its head and body. */
export const SNOWMAN = { left: 135, top: 130, width: 180, height: 320 };

const TABLE = '<path d="M0 0H450V600H0ZM30 25L20 570L425 585L432 15Z" fill="#6b4a2f" fill-rule="evenodd"/>';

/** Its body is unpainted, and its outline has a gap. The paper is cream, grainy, dusty, and darker to one corner. */
export async function paperPhoto({ onTable = false } = {}): Promise<Uint8Array<ArrayBuffer>> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="450" height="600">
    <rect width="450" height="600" fill="#f3ead6"/>${onTable ? TABLE : ''}
    <g stroke="#333" stroke-width="3" fill="none">
      <circle cx="225" cy="360" r="89" stroke-dasharray="553 6"/><circle cx="225" cy="201" r="70"/>
    </g>
    <rect x="180" y="260" width="90" height="22" fill="#d33"/><circle cx="245" cy="190" r="5"/>
    <circle cx="70" cy="520" r="1" fill="#555"/></svg>`;
  const pixels = await toRgb(openImage(svg), PHOTO);
  const random = new Random(1);
  const data = pixels.data.map((level, index) => {
    const [x, y] = [(index / RGB) % PHOTO.width, index / RGB / PHOTO.width];
    return Math.max(
      0,
      level * (1 - 0.3 * (x / PHOTO.width) * (y / PHOTO.height) - 0.08 * (y / PHOTO.height)) +
        random.next() * 10 -
        5,
    );
  });
  return new Uint8Array(
    await fromPixels({ ...pixels, data })
      .jpeg({ quality: 85 })
      .toBuffer(),
  );
}
