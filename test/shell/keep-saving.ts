// Saves one version after another with the app's own code, until it is killed or a save fails.
import { copyStoreAt } from '../../src/host/node/copy-store.ts';
import { saveProjectAt } from '../../src/host/node/save-project.ts';
import { versionOf } from './versions.ts';

const NOBODY = 65534;

// Root may write anywhere, so it takes the part of a user to meet a read-only place.
if (process.env.AS_USER && process.getuid() === 0) process.setuid(NOBODY);

const [path, copiesFolder] = process.argv.slice(1);
const target = {
  file: { id: path, name: 'cave.karst', label: path, writable: true },
  copies: copyStoreAt(copiesFolder),
};
const start = performance.now();
for (let count = 0; ; count++) {
  await saveProjectAt(target, [versionOf((process.pid + count) % 100)]);
  if (count === 0) process.stdout.write(String(performance.now() - start));
}
