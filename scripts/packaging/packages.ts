/** Finds the npm packages that the application is made of. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFolder, ROOT } from '../launcher/folders.js';

export interface Package {
  folder: string;
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function packageIn(folder: string): Package {
  return { ...(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Package), folder };
}

function folderOf(name: string, user: string): string {
  const folder = packageFolder(name, user);
  if (!folder) throw new Error(`${name} is not installed. Run npm ci.`);
  return folder;
}

/** sharp loads this one by itself. */
const UNNAMED = ['@img/sharp-wasm32'];

function namedInSources(): string[] {
  const sources = join(ROOT, 'src');
  const code = readdirSync(sources, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|svelte|css)$/.test(file))
    .map((file) => readFileSync(join(sources, file), 'utf8'))
    .join('\n');
  const { dependencies, devDependencies } = packageIn(ROOT);
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) =>
    new RegExp(`(from |import[ (])'${name}['/]`).test(code),
  );
}

/** Only the packages' own installers and compilers use these. */
const INSTALLERS = /^(adm-zip|global-agent|node-addon-api|@types\/.*)$/;

/** The packages that the sources use, and all that those depend on. */
export function usedPackages(): Package[] {
  const folders = new Set([...namedInSources(), ...UNNAMED].map((name) => folderOf(name, ROOT)));
  for (const folder of folders) {
    const names = Object.keys(packageIn(folder).dependencies ?? {}).filter((name) => !INSTALLERS.test(name));
    for (const name of names) folders.add(folderOf(name, folder));
  }
  return [...folders].map(packageIn);
}
