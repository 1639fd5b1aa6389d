import { existsSync } from 'node:fs';
import { access, constants } from 'node:fs/promises';
import { basename, dirname, extname, resolve } from 'node:path';
import { paintSettingsEdit } from '../../../shared/teaching/edits';
import { MOST_CHARACTERS } from '../../../shared/teaching/names';
import {
  MINUTES,
  PRESET_NAMES,
  teachRequestSchema,
  type TeachRequest,
  type TeachResult,
} from '../../../shared/teaching/teaching';
import { isOneOf } from '../../../shared/vocabulary';
import { asFileError } from '../../files';
import { ProjectFile, saveProjectFile } from '../../project/project-file';
import { asStored, readWorldFile, withWeights } from '../../project/worlds';
import { seedOf } from './arguments';
import { UsageError, type CliCommand, type Options } from './command';
import { requireProjectName } from './output';
import { inWorld, minutesOf } from './worlds';

function castOf({ characters = '' }: Options): string[] {
  const cast = characters.split(',').flatMap((name) => name.trim() || []);
  if (cast.length > MOST_CHARACTERS)
    throw new UsageError(`a world can have at most ${MOST_CHARACTERS} characters.`);
  return cast;
}

function baseOf({ from = 'starter' }: Options): TeachRequest['base'] {
  return from === 'starter' || from === 'nothing' ? from : readWorldFile(from).weights;
}

/** A project that is taught further keeps all else that it holds. */
function save(output: string, { world, weights }: TeachResult, resumed: boolean): void {
  const stored = { world: withWeights(world, weights), weights };
  if (!resumed) return saveProjectFile(output, inWorld(stored));
  const file = new ProjectFile(output);
  try {
    file.addImage(asStored(weights));
    file.commit(paintSettingsEdit(file.project, { world: stored.world }));
  } finally {
    file.close();
  }
}

function summary(output: string, { taughtFrames, scores }: TeachResult): string {
  const { frames, characterF1, frameAccuracy, judgeF1 } = scores;
  return [
    `Wrote a world taught on ${taughtFrames} frames to ${output}`,
    `On ${frames} held-out frames: character F1 ${characterF1.toFixed(2)}, frame accuracy ${frameAccuracy.toFixed(2)}.` +
      ` The judge's own F1 on the real frames is ${judgeF1.toFixed(2)}.`,
  ].join('\n');
}

export const teach: CliCommand = {
  usage: 'DIR -o WORLD.panels',
  summary: 'Teach a painted world from captioned frames',
  inputs: { least: 1, most: 1 },
  options: ['output', 'minutes', 'characters', 'from', 'preset', 'seed', 'device', 'force', 'json'],
  async run({ inputs: [folder = ''], options, engine, watcher }) {
    const { output, force = false, preset = 'quick' } = options;
    if (!output) throw new UsageError('-o WORLD.panels is missing.');
    if (!isOneOf(PRESET_NAMES, preset))
      throw new UsageError(`--preset must be quick, full or paper, not "${preset}".`);
    requireProjectName(output);
    // Better found out now than after the teaching.
    await access(dirname(output), constants.W_OK).catch((error: unknown) => {
      throw asFileError(dirname(output), error);
    });

    const earlier = existsSync(output) && !force ? readWorldFile(output) : undefined;
    const named = castOf(options);
    const cast = named.length > 0 ? named : (earlier?.world.cast.map(({ name }) => name) ?? []);
    const request = teachRequestSchema.parse({
      source: { folder: resolve(folder), cast },
      name: basename(output, extname(output)),
      minutes: minutesOf(options, MINUTES.usual),
      base: earlier ? earlier.weights : baseOf(options),
      preset,
      seed: seedOf(options),
      afresh: force,
    });
    const result = await engine.run('teach', request, watcher);
    save(output, result, earlier !== undefined);
    const { world, taughtFrames, scores } = result;
    return options.json
      ? JSON.stringify({ cast: world.cast.map(({ name }) => ({ name })), taughtFrames, ...scores }, null, 2)
      : summary(output, result);
  },
};
