/** A folder decides what its files may import. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyIn = (folder, library) =>
  forbid(`${library}-only-in-its-folder`, { pathNot: `^${folder}/` }, { path: `node_modules/${library}/` });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('shared-stands-alone', { path: '^src/shared/' }, { path: '^src/(?!shared/)' }),
    forbid('renderer-sees-only-shared', { path: '^src/renderer/' }, { path: '^src/(main|preload)/' }),
    forbid('main-never-sees-renderer', { path: '^src/(main|preload)/' }, { path: '^src/renderer/' }),
    forbid('no-node-outside-main', { path: '^src/(?!main/)' }, { dependencyTypes: ['core'] }),
    forbid(
      'no-electron-in-portable-code',
      { path: '^src/(shared|renderer|main/engine|main/project)/' },
      { path: 'node_modules/electron/' },
    ),
    forbid('engine-stands-alone', { path: '^src/main/engine/' }, { path: '^src/main/app/' }),
    // Quitting while sharp's WebAssembly threads are at work hangs the main process.
    forbid(
      'sharp-only-in-the-engine',
      { path: '^src/main/index' },
      { path: '^src/main/images/sharp', reachable: true },
    ),
    onlyIn('src/main/project', 'better-sqlite3'),
    onlyIn('src/main/engine/tensor', 'onnxruntime-node'),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
};
