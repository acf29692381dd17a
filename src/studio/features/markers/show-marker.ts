import { boundsOfPoints } from '../../../core/base/bounds.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { reveal } from '../../state/camera.ts';
import { openLevel, selectOrItsCopy } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';

/** Selects a marker of any level, and brings it and its fields into view. */
export function showMarker(level: Level, { id, x, y }: Marker): void {
  chooseTool('select');
  openLevel(level.id);
  selectOrItsCopy(id);
  useStudio.setState({ tabId: 'inspector' });
  reveal(boundsOfPoints([[x, y]]));
}
