/** A `.txt` beside each picture. */
import { posix } from 'node:path';
import { inNaturalOrder } from '../../../shared/words';
import { parseText, type Layout, type ListedFrame } from './listing';

const PICTURE = /\.(png|jpe?g|webp|gif|tiff?|avif)$/i;

export const SIDECARS: Layout = {
  name: 'a .txt beside each picture',
  fits: () => true,
  async read(folder, files) {
    const frames: ListedFrame[] = [];
    for (const id of [...files].filter((file) => PICTURE.test(file)).sort(inNaturalOrder)) {
      const text = [id.replace(PICTURE, '.txt'), `${id}.txt`].find((file) => files.has(file));
      frames.push({
        id,
        caption: text ? await parseText(folder, text, String) : '',
        story: posix.dirname(id),
      });
    }
    return frames;
  },
};
