import { growBounds, squareAt, type Bounds } from '../../base/bounds.ts';
import { membersOf, withCopiesExpanded, type Members } from '../../generators/placing/copies.ts';
import { shapePose } from '../../generators/placing/poses.ts';
import { createLevel } from '../../project/create.ts';
import { copiesAmong, isCopy, type Copy } from '../../project/prefabs.ts';
import type { Project } from '../../project/schema/project.ts';
import { shapeSchema, type Point } from '../../project/schema/shape.ts';
import { frameAround, frameCorners, fromFrame, type Frame } from '../objects/frame.ts';
import { boundsOf, distanceTo, type Batches, type ObjectKind } from '../objects/object-kind.ts';
import { isEditable, shapeKind } from '../objects/shape-kind.ts';
import { boundsOfAll } from '../objects/transform.ts';

export interface CopyKind extends ObjectKind<Copy> {
  /** What it stands for. */
  parts(copy: Copy): Batches;
}

const EMPTY = createLevel('');
/** Cells from a thing with no size within which a click takes its copy. */
const POINT_REACH = 0.5;

/** A copy is measured and picked by what it holds, so this needs the project, and the kinds of those things. */
export function copyKindFor(project: () => Project, kinds: () => ObjectKind[]): CopyKind {
  const [knownParts, knownFrames] = [new WeakMap<Copy, Batches>(), new WeakMap<Copy, Frame>()];
  // Sizes are cached by identity, so a copy is handed out as another object once its prefab has changed.
  const handedOut = new WeakMap<Members, Copy>();

  function parts(copy: Copy): Batches {
    return knownParts.getOrInsertComputed(copy, () => {
      const alone = withCopiesExpanded(project(), { ...EMPTY, layers: [{ ...EMPTY.layers[0]!, shapes: [copy] }] });
      return kinds()
        .map((kind) => ({ kind, objects: kind.objects(alone).filter(({ id }) => id !== copy.id) }))
        .filter(({ objects }) => objects.length > 0);
    });
  }

  /** One that holds nothing can still be seen and deleted. */
  function bounds(copy: Copy): Bounds {
    return parts(copy).length > 0 ? boundsOfAll(parts(copy)) : growBounds(squareAt(copy.x, copy.y, 0), 1);
  }

  function drawnFrame(copy: Copy): Frame {
    return knownFrames.getOrInsertComputed(copy, () => {
      const upright = frameAround(bounds(copy.rotation === 0 ? copy : { ...copy, rotation: 0 }));
      const [x, y] = fromFrame(copy, [upright.x - copy.x, upright.y - copy.y]);
      return { ...upright, x, y, rotation: copy.rotation };
    });
  }

  function distance(copy: Copy, point: Point): number {
    let least = parts(copy).length > 0 ? Infinity : 0;
    for (const { kind, objects } of parts(copy)) {
      for (const object of objects) {
        const { minX, maxX } = boundsOf(kind, object);
        least = Math.min(least, distanceTo(kind, object, point) - (minX === maxX ? POINT_REACH : 0));
      }
    }
    return least;
  }

  return {
    ...(shapePose as Pick<CopyKind, 'frame' | 'withFrame' | 'mirror' | 'rotates'>),
    name: 'prefab',
    height: 0.25,
    objects: ({ layers }) =>
      layers
        .filter(isEditable)
        .flatMap(({ id, shapes }) =>
          copiesAmong(shapes).map((copy) =>
            handedOut.getOrInsertComputed(membersOf(project(), copy, id), () => ({ ...copy })),
          ),
        ),
    replace: (level, replacements) => shapeKind.replace(level, replacements),
    wholeCells: true,
    parts,
    bounds,
    drawnFrame,
    distance,
    area: (copy) => drawnFrame(copy).width * drawnFrame(copy).height,
    outline: (copy) => ({ points: frameCorners(drawnFrame(copy)), closed: true }),
    copying: {
      schema: shapeSchema.refine(isCopy),
      insert: (level, copies, layerId) => shapeKind.copying!.insert(level, copies, layerId),
    },
  };
}
