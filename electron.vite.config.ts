import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

// Everything is bundled, so the packaged app needs no node_modules.
export default defineConfig({
  main: {
    build: { externalizeDeps: false, rolldownOptions: { input: { index: 'electron/main.ts' } } },
  },
  preload: {
    build: {
      externalizeDeps: false,
      // A sandboxed window can load only a CommonJS preload.
      rolldownOptions: { input: { index: 'electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src/studio',
    plugins: [react()],
    // V8 folds a `const` into hot code, but not the `var` that the bundler would make of it.
    worker: { format: 'es', rolldownOptions: { output: { topLevelVar: false } } },
    build: {
      outDir: 'out/renderer',
      minify: true,
      // The oldest browsers that src/studio/start.ts lets in. Safari gets its prefixes from this.
      cssTarget: ['chrome145', 'firefox144', 'safari27'],
      license: { fileName: 'licenses.md' },
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: 'src/studio/index.html' },
    },
  },
});
