import { useEffect, useState } from 'react';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { useStudio } from '../../state/store.ts';
import { runTilesetJob } from './tileset-job.ts';
import type { TilesetFacts } from './tileset.worker.ts';

type Finding = Partial<TilesetFacts> & { problem?: string };

const findings = new WeakMap<CustomTileset, { picture: Picture | undefined; finding: Promise<Finding> }>();

function findingFor(tileset: CustomTileset, picture: Picture | undefined): Promise<Finding> {
  const known = findings.get(tileset);
  if (known && known.picture === picture) return known.finding;
  const finding = runTilesetJob((jobs) => jobs.inspect(tileset, picture)).catch(({ message }: Error) => ({
    problem: message,
  }));
  findings.set(tileset, { picture, finding });
  return finding;
}

/** What a worker finds in a tileset's picture. The last finding stands until the next is ready. */
export function useTilesetFacts(tileset: CustomTileset): Finding {
  const picture = useStudio(({ project }) => project.pictures.find(({ id }) => id === tileset.picture));
  const [finding, setFinding] = useState<Finding>({});
  useEffect(() => {
    let replaced = false;
    void findingFor(tileset, picture).then((found) => replaced || setFinding(found));
    return () => void (replaced = true);
  }, [tileset, picture]);
  return finding;
}
