import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';

/** V8 folds a top-level `const` into hot loops, but not a `var`. */
const KEEP_CONSTANTS = { topLevelVar: false };

/** A bundle loads all of Node's modules at its top. Wrapped, each loads when the first code that imports it runs. */
const lateBuiltins: Plugin = {
  name: 'late-builtins',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'program',
  resolveId: { filter: { id: /^node:/ }, handler: (id) => `\0late:${id}` },
  load: {
    filter: { id: /late:node:/ },
    handler: (id) => `module.exports = process.getBuiltinModule('${id.slice(6)}');`,
  },
};

/** CommonJS, because Node starts it sooner than a module. */
const commonJsFolder: Plugin = {
  name: 'commonjs-folder',
  applyToEnvironment: ({ name }) => name === 'karst',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

function commandFile(name: string, build: EnvironmentOptions['build']): EnvironmentOptions {
  const output = { ...KEEP_CONSTANTS, entryFileNames: '[name].js', codeSplitting: false, comments: false };
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      outDir: 'out/cli',
      target: 'node26',
      rolldownOptions: {
        input: `src/cli/${name}.ts`,
        output: { ...output, format: 'cjs' },
        // Its unused formatter builds tables as it loads.
        treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
      },
      ...build,
    },
  };
}

// The library and the command, each with its dependencies bundled in: one file starts faster than a tree of modules.
export default defineConfig({
  publicDir: false,
  builder: {},
  plugins: [lateBuiltins, commonJsFolder],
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
    program: commandFile('program', { license: { fileName: 'licenses.md' } }),
    karst: commandFile('karst', { emptyOutDir: false }),
  },
});
