/** What goes into an archive or an installer, for electron-builder. */
import { readFileSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { FuseV1Options, FuseVersion } from '@electron/fuses';
import type { AfterPackContext, Configuration } from 'electron-builder';
import { BUILD_FOLDER, inPackages, ROOT } from '../launcher/folders.js';
import { packageIn, usedPackages } from './packages';

/** No variable or switch can make the program run other code, and it runs only the code that it came with. */
export const FUSES = {
  [FuseV1Options.RunAsNode]: false,
  [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
  [FuseV1Options.EnableNodeCliInspectArguments]: false,
  [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
  [FuseV1Options.OnlyLoadAppFromAsar]: true,
  [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
};

const { platform, arch } = process;

/** Those that only the launcher, the build or the tests need. */
function unusedPackages(): string[] {
  const used = new Set(usedPackages().map(({ name }) => name));
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { dev?: boolean }>;
  };
  return Object.entries(packages)
    .flatMap(([path, { dev }]) => (path && !dev ? path.split('node_modules/').slice(-1) : []))
    .filter((name) => !used.has(name));
}

/** Of the packages that ship, leaves out other weights of fonts, other systems' binaries, and sources. */
const PACKAGE_FILES = [
  '!node_modules/@fontsource/*/**',
  'node_modules/@fontsource/*/{package.json,700.css,files/*-700-normal.woff2}',
  'node_modules/@fontsource/bangers/{400.css,files/*-400-normal.woff2}',
  '!node_modules/onnxruntime-node/{bin,lib,script}/**',
  `node_modules/onnxruntime-node/bin/*/${platform}/${arch}/**`,
  '!node_modules/better-sqlite3/{deps,src,prebuilds}/**',
  `node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node`,
  '!node_modules/libheif-js/libheif/**',
  '!node_modules/{mediabunny/dist/bundles,mediabunny/src,zod}/**',
  '!**/*.{map,ts,mts,cts}',
];

async function finish(context: AfterPackContext): Promise<void> {
  const { appOutDir, packager } = context;
  await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  // Not left to electron-builder, which would look for the program after it has been renamed.
  await packager.addElectronFuses(context, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    ...FUSES,
  });
  if (platform !== 'linux') return;
  await rename(join(appOutDir, 'panelwright'), join(appOutDir, 'panelwright-bin'));
  await copyFile(join(import.meta.dirname, 'panelwright.sh'), join(appOutDir, 'panelwright'));
}

/** The text model's files are given by their paths inside the models folder. */
export function configuration(
  electronDist: string,
  modelsFolder: string,
  modelFiles: string[],
): Configuration {
  return {
    appId: 'app.panelwright',
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    electronDist,
    electronVersion: packageIn(inPackages('electron')).version,
    electronLanguages: ['en-GB', 'en-US'],
    npmRebuild: false,
    publish: null,
    icon: 'resources/icon.png',
    files: [
      'package.json',
      { from: relative(ROOT, BUILD_FOLDER), to: 'out', filter: ['{main,preload,renderer}/**'] },
      `!**/node_modules/{${unusedPackages().join()}}/**`,
      ...PACKAGE_FILES,
    ],
    asarUnpack: ['**/*.{node,dll,dylib,so,so.*}', 'node_modules/@img/sharp-wasm32/**'],
    extraResources: [
      { from: 'resources', to: '.' },
      { from: modelsFolder, to: 'models', filter: modelFiles },
      { from: 'LICENSE', to: 'licences/Panelwright.txt' },
    ],
    afterPack: finish,
    fileAssociations: {
      ext: 'panels',
      name: 'Panelwright project',
      description: 'Panelwright project',
      mimeType: 'application/x-panelwright',
      role: 'Editor',
    },
    // With %F a file manager passes paths, not URLs.
    linux: { category: 'Graphics', executableArgs: ['%F'], syncDesktopName: true },
    deb: { maintainer: 'The Panelwright contributors' },
    mac: { category: 'public.app-category.graphics-design' },
    // Windows associates files only for an application that is installed for all users.
    nsis: { oneClick: false, perMachine: true },
  };
}
