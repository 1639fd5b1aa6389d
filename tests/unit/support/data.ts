import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Other people's pictures and texts, which are read in place. Tests that need them skip where they are absent. */
export const DATA_FOLDER = resolve('../shared/data');
export const HAS_DATA = existsSync(DATA_FOLDER);
