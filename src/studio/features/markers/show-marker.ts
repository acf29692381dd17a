import { boundsOfPoints } from '../../../core/base/bounds.ts';
import { idsOf } from '../../../core/editing/objects/transform.ts';
import { holderIds } from '../../../core/project/prefabs.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { reveal } from '../../state/camera.ts';
import { openLevel, select, selectable } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';

/** Selects a marker of any level, and brings it and its fields into view. */
export function showMarker(level: Level, { id, x, y }: Marker): void {
  chooseTool('select');
  openLevel(level.id);
  // One that is in a copy is selected with that copy.
  const wanted = new Set([id, ...holderIds(id)]);
  select(idsOf(selectable()).filter((each) => wanted.has(each)));
  useStudio.setState({ tabId: 'inspector' });
  reveal(boundsOfPoints([[x, y]]));
}
