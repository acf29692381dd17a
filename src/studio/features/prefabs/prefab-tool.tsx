import { Component } from 'lucide-react';
import type { ReactNode } from 'react';
import { outlineOf } from '../../../core/editing/objects/object-kind.ts';
import { flipping, turning } from '../../../core/editing/objects/transform.ts';
import { checkPlaceable, createCopy } from '../../../core/editing/prefabs/edits.ts';
import type { Reorientation } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import { createId } from '../../../core/project/create.ts';
import type { Copy } from '../../../core/project/prefabs.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { Outlines } from '../../canvas/marks.tsx';
import { useHover } from '../../commands/pointer.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { studio, useStudio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { brushPrefab, PREFAB_TOOL, usePrefabBrush } from './actions.ts';
import { copyKind } from './kind.ts';

const LABEL = 'Place prefab';
const MOST_OUTLINED = 300;

/** On whole cells, so that it has the tiles that it was drawn with. */
function copyAt(prefab: Level, [x, y]: Point, id?: string): Copy {
  const { flipped, ...turn } = usePrefabBrush.getState().turn;
  return { ...createCopy(prefab.id, [Math.round(x) + 0, Math.round(y) + 0], id), ...turn, ...(flipped && { flipped }) };
}

function adding(copy: Copy): (level: Level) => Level {
  return (level) => {
    checkPlaceable(studio().project, copy.prefab, level.id);
    return copyKind.copying!.insert(level, [copy], studio().layerId);
  };
}

function press(start: Pointer): Interaction | undefined {
  const [prefab, id] = [brushPrefab(studio()), createId()];
  if (!prefab) return undefined;
  const move = ({ point }: Pointer): void => previewGesture(adding(copyAt(prefab, point, id)), { selection: [] });
  move(start);
  if (!studio().gestureStart) return undefined;
  return { move, release: () => void commitGesture(LABEL) };
}

function reorient(way: Reorientation): void {
  const centre = { x: 0, y: 0 };
  const transform =
    way === 'left' || way === 'right' ? turning(centre, way === 'left' ? -90 : 90) : flipping(centre, way);
  const {
    rotation,
    mirrored,
    flipped = false,
  } = transform({ ...createCopy(PREFAB_TOOL, [0, 0]), ...usePrefabBrush.getState().turn }, copyKind) as Copy;
  usePrefabBrush.setState({ turn: { rotation, mirrored, flipped } });
}

function Ghost(): ReactNode {
  const { pointer } = useHover();
  const { prefabId } = usePrefabBrush();
  const prefab = useStudio((state) => (state.interaction ? undefined : brushPrefab(state, prefabId)));
  if (!pointer || !prefab) return null;
  const outlines = copyKind
    .parts(copyAt(prefab, pointer.point))
    .flatMap(({ kind, objects }) => objects.slice(0, MOST_OUTLINED).map((object) => outlineOf(kind, object)));
  return <Outlines outlines={outlines} />;
}

function PrefabOptions(): ReactNode {
  return (
    <div className="button-group">
      {['flip.horizontally', 'flip.vertically', 'rotate.left', 'rotate.right'].map((id) => (
        <CommandButton key={id} command={id} />
      ))}
    </div>
  );
}

export const prefabTool: Tool = {
  id: PREFAB_TOOL,
  label: 'Prefab',
  icon: Component,
  key: 'C',
  hint: () =>
    brushPrefab(studio())
      ? 'Click to place a copy. Z turns it; X and Y flip it.'
      : 'Select some things and keep them as a prefab, to place copies of them.',
  press,
  placeAt(point) {
    const prefab = brushPrefab(studio());
    if (prefab) editLevel(LABEL, adding(copyAt(prefab, point)), { selection: [] });
  },
  reorient,
  Options: PrefabOptions,
  Overlay: Ghost,
};
