import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type UserConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { BUILD_FOLDER, ROOT } from './scripts/launcher/folders.js';
import { credits } from './scripts/packaging/credits';
import { CREDITS_FILE } from './src/shared/credits';

const listCredits: Plugin = {
  name: 'list-credits',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: CREDITS_FILE, source: JSON.stringify(credits()) });
  },
};

/** Fontsource offers each font twice, and Chromium never asks for the older format. */
const dropWoff = {
  postcssPlugin: 'drop-woff',
  Once(sheet: { walkDecls(name: string, visit: (source: { value: string }) => void): unknown }): void {
    sheet.walkDecls('src', (source) => {
      source.value = source.value.replace(/, url\([^)]+\.woff\) format\('woff'\)/, '');
    });
  },
};

const parts: UserConfig = {
  main: {
    build: {
      outDir: resolve(BUILD_FOLDER, 'main'),
      // Bundled, these load in a fraction of the time that their many small files take.
      externalizeDeps: { exclude: ['zod', 'birpc'] },
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          engine: 'src/main/engine/index.ts',
          learner: 'src/main/engine/tensor/learner-thread.ts',
        },
        // With every chunk in one folder, `import.meta.dirname` means the same in all of them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    build: {
      outDir: resolve(BUILD_FOLDER, 'preload'),
      // A sandboxed preload can be neither an ES module nor several files.
      externalizeDeps: false,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    plugins: [svelte({ configFile: resolve(ROOT, 'svelte.config.js') }), listCredits],
    css: { postcss: { plugins: [dropWoff] } },
    build: { outDir: resolve(BUILD_FOLDER, 'renderer'), emptyOutDir: true },
  },
};

// The launcher names the parts that are out of date.
const wanted = process.env.PANELWRIGHT_PARTS?.split(',') ?? Object.keys(parts);

export default defineConfig(
  Object.fromEntries(Object.entries(parts).filter(([name]) => wanted.includes(name))),
);
