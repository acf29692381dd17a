import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { opensRock, type Shape } from '../../../core/project/schema/shape.ts';
import { passagesFollowing, withJoinedHeights } from '../../../core/terrain/heights/joining.ts';
import { editLevel } from '../../state/history.ts';
import { selectedOf } from '../../state/selection.ts';

/** Changes the selected rooms and passages. Unlocked passages that met their floors go on meeting them, in the same undo step. */
export function editHeights(label: string, change: (shape: Shape, level: Level) => Shape): void {
  editLevel(label, (level) => {
    const openings = selectedOf(shapeKind).filter(opensRock);
    const edited = shapeKind.replace(level, new Map(openings.map((shape) => [shape.id, change(shape, level)])));
    const followers = passagesFollowing(level, edited);
    const locked = level.layers.filter((layer) => layer.locked);
    for (const layer of locked) for (const { id } of layer.shapes) followers.delete(id);
    return shapeKind.replace(edited, followers);
  });
}

export function joinSelected(): void {
  editHeights('Take floor from what it joins', (shape, level) => withJoinedHeights(level, shape));
}
