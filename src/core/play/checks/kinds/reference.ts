import { materialFaults, type MaterialOwner } from '../../../project/materials.ts';
import { dressingFaults, type DressingOwner } from '../../../project/props.ts';
import { brokenReferences } from '../../../project/references.ts';
import type { Level, Project } from '../../../project/schema/project.ts';
import { shapeOutline } from '../../../terrain/shapes/geometry.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

function placementsOfNothing({ levels, cities, towers }: Project): Problem[] {
  const sources = new Set([...cities, ...towers].map(({ id }) => id));
  const message = 'A city or tower was placed here, and the project no longer has it.';
  return levels.flatMap((level) =>
    (level.placements ?? [])
      .filter(({ source }) => !sources.has(source))
      .map(({ x, y }) => problemAt(level, 'reference', [x, y], message)),
  );
}

/** Materials, sprites and scatters. Each is at its prop, or at a point on its shape's edge. */
export function unknownMaterials(level: Level, owner: MaterialOwner & DressingOwner): Problem[] {
  const faults = [
    ...materialFaults(owner, level).map(({ shape, message }) => ({ at: shapeOutline(shape)[0]!, message })),
    ...dressingFaults(owner, level),
  ];
  return faults.map(({ at, message }) => problemAt(level, 'reference', at, message));
}

export function brokenLinks(project: Project): Problem[] {
  return [
    ...brokenReferences(project).map(({ level, marker, message }) => problemAt(level, 'reference', marker, message)),
    ...placementsOfNothing(project),
  ];
}
