import { defineConfig, type EnvironmentOptions } from 'vite';

/** V8 folds a top-level `const` into hot loops, but not a `var`. */
const KEEP_CONSTANTS = { topLevelVar: false };

/** Chunks lie beside their entry, because the command finds the studio's files from its own folder. */
function forNode(outDir: string, input: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir,
      target: 'node26',
      license: { fileName: 'licenses.md' },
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
export default defineConfig({
  publicDir: false,
  builder: {},
  environments: {
    client: {
      build: {
        outDir: 'out/library',
        target: 'es2024',
        minify: false,
        lib: { entry: 'src/core/index.ts', formats: ['es'], fileName: 'index' },
        rolldownOptions: { output: KEEP_CONSTANTS },
      },
    },
    command: forNode('out/cli', 'src/cli/karst.ts'),
  },
});
