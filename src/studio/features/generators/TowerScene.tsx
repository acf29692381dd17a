import { useLayoutEffect, type ReactNode } from 'react';
import { Box3, Vector3 } from 'three';
import type { Part } from '../../../core/base/mesh.ts';
import { Quads } from '../../../core/generators/kit/quads.ts';
import { towerParts } from '../../../core/generators/tower/mesh.ts';
import type { Tower } from '../../../core/generators/tower/tower.ts';
import { showParts } from '../../widgets/three/parts.ts';
import type { Viewer } from '../../widgets/three/viewer.ts';
import { ViewerCanvas } from '../../widgets/three/ViewerCanvas.tsx';
import { useFloor } from './shown-floor.ts';

/** A bright collar round one floor, thick enough to see on the tallest tower. */
function floorMark({ tiers, squareSize, floors, floorHeight }: Tower, floor: number): Part {
  const quads = new Quads();
  const out = squareSize / 14;
  const [middle, half] = [(floor - 0.5) * floorHeight, floorHeight * Math.max(0.55, floors / 200)];
  for (const [column, row] of tiers.flatMap(({ topFloor, squares }) => (topFloor >= floor ? squares : []))) {
    const [x, z, side] = [column * squareSize - out, row * squareSize - out, squareSize + 2 * out];
    quads.box({ x, z, width: side, depth: side, bottom: middle - half, top: middle + half });
  }
  return { name: 'Floor', mesh: quads.toMesh(), color: '#f2ad55', solid: true, glows: true };
}

function Contents({ viewer, tower }: { viewer: Viewer; tower: Tower }): ReactNode {
  const floor = useFloor(tower);
  const { width, depth } = tower;
  const height = (tower.floors + 1) * tower.floorHeight;
  useLayoutEffect(() => showParts(viewer, towerParts(tower)), [viewer, tower]);
  useLayoutEffect(() => showParts(viewer, [floorMark(tower, floor)]), [viewer, tower, floor]);
  useLayoutEffect(
    () => viewer.frame(new Box3(new Vector3(), new Vector3(width, height, depth))),
    [viewer, width, height, depth],
  );
  return null;
}

export function TowerScene({ tower, fallback }: { tower: Tower; fallback: ReactNode }): ReactNode {
  return (
    <ViewerCanvas label="The tower in 3D" fallback={fallback}>
      {(viewer) => <Contents viewer={viewer} tower={tower} />}
    </ViewerCanvas>
  );
}
