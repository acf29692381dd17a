import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

/** V8 folds a top-level `const` into hot loops, but not a `var`. */
const KEEP_CONSTANTS = { topLevelVar: false };
const LICENSES = { fileName: 'licenses.md' };

/** pngjs looks for a setting in `localStorage` as it loads, at which Node prints a warning. */
const QUIET_PNGJS: Plugin = {
  name: 'quiet-pngjs',
  transform: { filter: { id: /pngjs/ }, handler: (code) => code.replaceAll('global.localStorage', 'undefined') },
};

/** Chunks lie beside their entry, because the command finds the studio's files from its own folder. */
function forNode(outDir: string, input: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir,
      target: 'node26',
      license: LICENSES,
      rolldownOptions: {
        input,
        output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js', comments: false },
        // Its unused formatter builds tables as it loads.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
      },
    },
  };
}

// The library and the command, each with its dependencies bundled in: a few files start faster than a tree of modules.
// The library is built twice, since `#deflate` in package.json differs between Node and browsers.
export default defineConfig({
  publicDir: false,
  builder: {},
  plugins: [QUIET_PNGJS],
  // In Node, fontkit's unicode-properties would read its table from a file, which a bundle leaves behind.
  resolve: { alias: { '#binary-trie': './binaryTrie.browser.js' } },
  environments: {
    client: {
      build: {
        outDir: 'out/library',
        target: 'es2024',
        minify: false,
        license: LICENSES,
        lib: { entry: 'src/core/index.ts', formats: ['es'], fileName: 'index' },
        rolldownOptions: { output: KEEP_CONSTANTS },
      },
    },
    library: forNode('out/node-library', 'src/core/index.ts'),
    command: forNode('out/cli', 'src/cli/karst.ts'),
  },
});
