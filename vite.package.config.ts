import { defineConfig } from 'vite';

/** V8 folds a top-level `const` into hot loops, but not a `var`. */
const KEEP_CONSTANTS = { topLevelVar: false };

// The library and the command, each with its dependencies bundled in: one file starts faster than a tree of modules.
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
    command: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: 'out/cli',
        target: 'node26',
        // Flat, so that any chunk finds the built studio at ../ from its own URL.
        rolldownOptions: {
          input: 'src/cli/karst.ts',
          output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
