/** Packages Panelwright for this system, into dist/. Arguments name installers: AppImage, deb, nsis, dmg. */
import { relative } from 'node:path';
import { build as buildInstallers, Platform } from 'electron-builder';
import { defaultModelsFolder, downloadModelFile } from '../src/main/engine/pretrained/download';
import { MINILM_FILES } from '../src/main/engine/pretrained/minilm';
import { build } from './launcher/build.js';
import { ROOT } from './launcher/folders.js';
import { exitWith, say } from './launcher/run.js';
import { electronRuntime } from './launcher/runtime.js';
import { ARCHIVE, writeArchive } from './packaging/archive';
import { configuration } from './packaging/config';

const IS_LINUX = process.platform === 'linux';

await exitWith(async () => {
  const installers = process.argv.slice(2);
  const runtime = await electronRuntime();
  build();
  const models = defaultModelsFolder();
  const textModel = await Promise.all(MINILM_FILES.map((file) => downloadModelFile(file, models)));

  let unpacked = '';
  const made = await buildInstallers({
    projectDir: ROOT,
    targets: Platform.current().createTarget(IS_LINUX ? ['dir', ...installers] : installers),
    config: {
      ...configuration(
        runtime.folder,
        models,
        textModel.map((path) => relative(models, path).replaceAll('\\', '/')),
      ),
      afterExtract: ({ appOutDir }) => void (unpacked = appOutDir),
    },
  });
  if (IS_LINUX) {
    await writeArchive(unpacked);
    made.push(ARCHIVE);
  }
  for (const path of made) say(`Wrote ${relative(ROOT, path)}`);
  return 0;
});
