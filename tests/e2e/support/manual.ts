/** Reads the manual: the README and the pages under docs/. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../../../scripts/launcher/folders.js';

export interface ManualPage {
  /** From the root of the checkout. */
  path: string;
  /** The lines of its shell blocks, and the code in its text that starts like a command. */
  commands: string[];
  links: string[];
  anchors: string[];
}

const STARTS_A_COMMAND = /^([A-Z_]+=\S+ )*(panelwright|npm|npx|node) /;

function commandsIn(script: string): string[] {
  return script
    .replaceAll('\\\n', ' ')
    .split(/\n|&&/)
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
}

export function readPage(path: string): ManualPage {
  const blocks = new MarkdownIt().parse(readFileSync(join(ROOT, path), 'utf8'), {});
  const tokens = blocks.flatMap((block) => block.children ?? block);
  const scripts = tokens.filter(({ type, info, content }) =>
    type === 'fence'
      ? /^(sh|bash|shell)$/.test(info)
      : type === 'code_inline' && STARTS_A_COMMAND.test(content),
  );
  const headings = blocks.filter((_block, index) => blocks[index - 1]?.type === 'heading_open');
  return {
    path,
    commands: [...new Set(scripts.flatMap(({ content }) => commandsIn(content)))],
    links: tokens.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []).map(String),
    anchors: headings.map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    ),
  };
}

export function readManual(): ManualPage[] {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...pages.map((name) => `docs/${name}`)].map(readPage);
}

/** As a shell would split it. */
export function wordsOf(command: string): string[] {
  return [...command.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
}
