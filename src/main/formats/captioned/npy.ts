import { RGB, type Pixels } from '../../images';

const MAGIC = '\x93NUMPY';

/** The first picture of a NumPy array of bytes, shaped (…, height, width, 3). */
export function firstNpyPicture(file: Buffer): Pixels {
  if (file.length < 12 || file.toString('latin1', 0, MAGIC.length) !== MAGIC)
    throw new Error('this is not a NumPy array.');
  const start = file[MAGIC.length] === 1 ? 10 + file.readUInt16LE(8) : 12 + file.readUInt32LE(8);
  const header = file.toString('latin1', 0, start);
  const shape = /'shape': *\(([\d, ]*)\)/.exec(header)?.[1]?.match(/\d+/g) ?? [];
  const [height = 0, width = 0, channels] = shape.slice(-3).map(Number);
  const data = file.subarray(start, start + height * width * RGB);
  const isRgbBytes =
    /'descr': *'.u1'/.test(header) && /'fortran_order': *False/.test(header) && channels === RGB;
  if (!isRgbBytes || data.length < height * width * RGB)
    throw new Error('this array does not hold RGB pictures.');
  return { data, width, height };
}
