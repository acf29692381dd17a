// Karst exports props and labels as entities, which become props and labels again.
import { createId } from '../../../project/create.ts';
import { propSchema } from '../../../project/schema/dressing.ts';
import { labelSchema } from '../../../project/schema/label.ts';
import type { Level } from '../../../project/schema/project.ts';
import type { Note } from '../../exporter/file.ts';
import type { Entities } from './entities.ts';
import type { LdtkLevel } from './file.ts';

export function dressingOf(
  { layers }: LdtkLevel,
  tileSize: number,
  entities: Entities,
  note: Note,
): Pick<Level, 'props' | 'labels'> {
  const dressing: Pick<Level, 'props' | 'labels'> = {};
  for (const layer of layers.toReversed().filter((each) => !entities.holdsMarkers(each))) {
    const { identifier } = layer.definition;
    for (const { px, width, height, definition, fieldInstances } of layer.entities) {
      const fields = Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value]));
      const { rotation, flip_x: flipX, flip_y: flipY, tint, opacity, blocks, text, size, color, align } = fields;
      const placed = { id: createId(), x: px[0] / tileSize, y: px[1] / tileSize, rotation };
      const { data: label } = labelSchema.safeParse({ ...placed, text, size, color, align });
      const sprite = entities.spriteOf(definition);
      const scale = sprite && { scaleX: width / tileSize / sprite.width, scaleY: height / tileSize / sprite.height };
      const look = { sprite: sprite?.name, ...scale, flipX, flipY, tint, opacity, blocks };
      const { data: prop } = propSchema.safeParse({ ...placed, ...look, inFront: identifier.startsWith('Front') });
      if (label) (dressing.labels ??= []).push(label);
      else if (prop) (dressing.props ??= []).push(prop);
      else note(`The entities “${definition.identifier}” of the layer “${identifier}” are left out.`);
    }
  }
  return dressing;
}
