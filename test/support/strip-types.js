// Lets the double run on a Node that was built without TypeScript, as Debian's is.
import { readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { transformSync } from 'rolldown/utils';

registerHooks({
  load(url, context, next) {
    if (!url.endsWith('.ts')) return next(url, context);
    const { code } = transformSync(url, readFileSync(new URL(url), 'utf8'), { tsconfig: false });
    return { format: 'module', source: code, shortCircuit: true };
  },
});
