/** Gathers the licence of everything that Panelwright ships or downloads. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Credit } from '../../src/shared/credits';
import { inPackages, ROOT } from '../launcher/folders.js';
import { packageIn, usedPackages, type Package } from './packages';

function read(...path: string[]): string {
  return readFileSync(join(...path), 'utf8').trim();
}

function standardText(licence: string): string {
  return read(ROOT, 'resources', 'licences', `${licence}.txt`);
}

function work(
  group: Credit['group'],
  name: string,
  detail: string,
  licence: string,
  holder?: string,
): Credit {
  const notice = holder ? `Copyright (c) ${holder}\n\n` : '';
  return { group, name, detail, licence, text: notice + standardText(licence) };
}

/** What does not come as a package with its licence inside. */
function works(): Credit[] {
  return [
    work('Models', 'all-MiniLM-L6-v2', 'Sentence Transformers; reads stories', 'Apache-2.0'),
    work('Models', 'ResNet-18', 'timm; finds characters in frames', 'Apache-2.0'),
    work('Models', 'SmolVLM-256M', 'Hugging Face; captions photos', 'Apache-2.0'),
    work('Models', 'SmolLM2-135M', 'Hugging Face; writes stories', 'Apache-2.0'),
    work('Models', 'GPT-2', 'OpenAI; writes by the published recipe', 'MIT', 'OpenAI'),
    work('Art and words', 'Fluent Emoji', 'Microsoft; many of the props', 'MIT', 'Microsoft Corporation'),
    {
      group: 'Art and words',
      name: 'SCOWL',
      detail: 'Kevin Atkinson; the English dictionary on Linux',
      licence: 'its own',
      text: read(ROOT, 'resources', 'spelling', 'LICENSE'),
    },
    {
      group: 'Software',
      name: 'libvips',
      detail: 'with its libraries, inside @img/sharp-wasm32',
      licence: 'LGPL-3.0 and others',
      text: [
        read(inPackages('@img/sharp-wasm32/README.md')),
        ...['LGPL-3.0', 'GPL-3.0'].map(standardText),
      ].join('\n\n'),
    },
  ];
}

function creditFor({ folder, name, version, license = 'see its text' }: Package): Credit {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const text = files.map((file) => read(folder, file)).join('\n\n');
  const font = name.startsWith('@fontsource') && /font-family: '(.+?)'/.exec(read(folder, 'index.css'))?.[1];
  return {
    group: font ? 'Fonts' : 'Software',
    name: font || name,
    detail: font ? 'from Fontsource' : version,
    licence: license,
    text: text || `This package names its licence as ${license}, and comes without the text.`,
  };
}

export function credits(): Credit[] {
  const listed = [packageIn(inPackages('electron')), ...usedPackages()].map(creditFor);
  const unique = new Map(listed.map((credit) => [`${credit.name} ${credit.detail}`, credit]));
  return [...works(), ...unique.values()].sort((a, b) => a.name.localeCompare(b.name));
}
