import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, posix } from 'node:path';
import { ROOT } from '../../scripts/launcher/folders.js';
import { ARCHIVE_NAME } from '../../scripts/packaging/archive';
import { expect, test } from './support';
import { runCli } from './support/cli';
import { readManual, readPage, wordsOf } from './support/manual';

const MANUAL = readManual();
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const { version, scripts } = JSON.parse(read('package.json')) as {
  version: string;
  scripts: Record<string, string>;
};

const STORY = 'Mia ran to the park.\n\n"Wait!" shouted Ben.';
const PLACEHOLDER = /(^|[\s+])([A-Z]+\b|…)/;
const helps = new Map<string, string>();

const optionsIn = (words: string[]): string[] => words.flatMap((word) => /^--?[a-z][\w-]*/.exec(word) ?? []);

async function runs(words: string[], folder: string): Promise<void> {
  const { code, stderr } = await runCli(folder, words.slice(1));
  expect(code, stderr).toBe(0);
}

async function isInHelp([, name = '', ...rest]: string[], folder: string): Promise<void> {
  if (!helps.has(name)) helps.set(name, (await runCli(folder, [name, '--help'])).stdout);
  expect(helps.get(name)).toContain(`Usage: panelwright ${name}`);
  for (const option of optionsIn(rest)) expect(helps.get(name)).toMatch(new RegExp(` ${option}\\b(?!-)`));
}

/** The files that a script is, or is given, must exist, and their code must name each option. */
function isScript(words: string[]): void {
  const [name = '', ...args] = words.slice(1).filter((word) => !['run', '-s', '--'].includes(word));
  expect(Object.keys(scripts)).toContain(name);
  const given = args.filter((word) => !PLACEHOLDER.test(word));
  const benches = name === 'bench' ? given.slice(0, 1).map((bench) => `bench/${bench}.bench.ts`) : [];
  const sources = [...wordsOf(scripts[name] ?? ''), ...given, ...benches].filter((word) =>
    /^(scripts|bench)\/.*\.[jt]s$/.test(word),
  );
  const code = sources.map(read).join('\n');
  for (const option of optionsIn(args)) expect(code).toMatch(new RegExp(`\\b${option.slice(2)}'?:`));
}

function selectsTests(words: string[]): void {
  isScript(words.slice(0, words.indexOf('--')));
  const files = readdirSync(join(ROOT, 'tests'), { recursive: true })
    .map((file) => `tests/${file}`)
    .join('\n');
  for (const filter of words.slice(words.indexOf('--') + 1))
    if (!PLACEHOLDER.test(filter)) expect(files).toContain(filter);
}

function isNpmCommand([, name = '', ...rest]: string[]): void {
  const help = execFileSync('npm', [name, '--help'], { encoding: 'utf8' });
  for (const option of optionsIn(rest)) expect(help).toContain(option);
  for (const file of rest.filter((word) => word.endsWith('.tgz')))
    expect(file).toBe(`./panelwright-${version}.tgz`);
}

function isInArchive(words: string[]): void {
  const [, name, file] = /(panelwright-[\d.]+-linux)-x64(?:\/(\S+))?/.exec(words.join(' ')) ?? [];
  expect(ARCHIVE_NAME).toContain(name);
  if (file)
    expect(readdirSync(join(ROOT, 'scripts', 'packaging'))).toContain(`${file.replace(/\.sh$/, '')}.sh`);
}

/** The first row that fits a command says how it is checked. `npm run test:installs` runs the last two kinds in full. */
const CHECKS: [RegExp, (words: string[], folder: string) => void | Promise<void>][] = [
  // These show only a command's form: they have placeholders in capitals, or no files.
  [
    /^panelwright (…|COMMAND .*)$|^npx panelwright$/,
    (_words, folder) => runs(['panelwright', '--version'], folder),
  ],
  [/^panelwright \w+([^"]* [A-Z]+\b|.*…|[^.]*$)/, isInHelp],
  // These take minutes, or need a world that has. painted-cli.spec.ts and tell.spec.ts run them at their smallest.
  [/^panelwright (teach|evaluate|tell|devices)\b|^panelwright .* --world \S+\.panels/, isInHelp],
  [/^panelwright /, runs],
  [/^npm run (-s )?test:(unit|e2e) -- /, selectsTests],
  [/^npm (run|start|test)\b/, isScript],
  [/^npm (ci|pack|install)\b/, isNpmCommand],
  [/^(tar -xzf dist\/)?panelwright-\d/, isInArchive],
];

/** The manual's examples name these files. */
function furnish(folder: string, project: string): void {
  mkdirSync(folder);
  symlinkSync(join(ROOT, 'resources'), join(folder, 'resources'));
  writeFileSync(join(folder, 'story.txt'), STORY);
  for (const name of ['story.panels', 'damaged.panels']) copyFileSync(project, join(folder, name));
}

test('every command in the manual runs, or has its options if it is long', async ({ cli, folder }) => {
  test.slow();
  const project = join(folder, 'story.panels');
  writeFileSync(join(folder, 'story.txt'), STORY);
  await cli(['draw', 'story.txt', '-o', project]);

  const seen = new Set<string>();
  for (const { path, commands } of MANUAL) {
    const own = join(folder, posix.basename(path));
    furnish(own, project);
    for (const written of commands) {
      const command = written.replace(/^([A-Z_]+=\S+ )+/, '').replace(/^npm run (-s )?cli --/, 'panelwright');
      if (seen.has(command)) continue;
      seen.add(command);
      await test.step(`${path}: ${written}`, async () => {
        const [, check] = CHECKS.find(([pattern]) => pattern.test(command)) ?? [];
        if (!check) throw new Error('No row of CHECKS fits this command.');
        await check(wordsOf(command), own);
      });
    }
  }
  expect(seen).toContain('npm start');
});

test('every link in the manual leads somewhere, and the README lists every page', () => {
  const broken = MANUAL.flatMap(({ path, links }) =>
    links
      .filter((link) => {
        if (/^\w+:/.test(link)) return false;
        const [file, anchor] = link.split('#');
        const target = file ? posix.join(posix.dirname(path), file) : path;
        return !existsSync(join(ROOT, target)) || (anchor && !readPage(target).anchors.includes(anchor));
      })
      .map((link) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
  const [readme, ...pages] = MANUAL;
  expect(pages.map(({ path }) => path).filter((path) => !readme?.links.includes(path))).toEqual([]);
});
