import { isPoint, type Scene } from '../../scene/layers/scene.ts';
import { rounded } from '../exporter/file.ts';
import { markerNodeNames, markerNumbers } from '../exporter/identity.ts';
import { boxPoints, node, nodeName, quoted, subResource, vectors, type Sections } from './godot-text.ts';

/** Under each marker's node, a `Path` for a patrol, or a `Zone` for a polygon or a rectangle. */
export function zoneSections({ markers, tileSize }: Scene): Sections {
  const [names, numbers] = [markerNodeNames(markers, nodeName), markerNumbers(markers)];
  const [resources, nodes]: [string[], string[]] = [[], []];
  for (const marker of markers) {
    const parent = `Markers/${names.get(marker.id)}`;
    const pixels = marker.points?.map((point) => point.map((cells) => rounded(cells * tileSize)));
    if (pixels && !marker.closed) {
      const id = `path_${numbers.get(marker.id)}`;
      // Each point of a curve comes after its two handles.
      const points = vectors(
        pixels.flatMap((point) => [0, 0, 0, 0, ...point]),
        1,
      );
      resources.push(subResource('Curve2D', id, [`_data = {"points": ${points}}`, `point_count = ${pixels.length}`]));
      nodes.push(node('Path', 'Path2D', parent, [`curve = SubResource(${quoted(id)})`]));
    } else if (pixels || !isPoint(marker)) {
      const polygon = pixels ? vectors(pixels.flat(), 1) : boxPoints(marker, tileSize);
      nodes.push(
        node('Zone', 'Area2D', parent),
        node('Shape', 'CollisionPolygon2D', `${parent}/Zone`, [`polygon = ${polygon}`]),
      );
    }
  }
  return { resources, nodes };
}
