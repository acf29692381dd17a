import { UNTITLED_NAME } from '../../project/schema/project.ts';
import type { Delivery } from './folder.ts';
import { allVersions, type FolderRecord, type Version } from './record.ts';

/** Where the project's file is. Paths lead from the export folder. */
export interface Whereabouts {
  path: string;
  /** Those of the recorded paths at which there is some other file. */
  others: string[];
}

/** Is given the paths that the record holds. Gives undefined if there is no way from the folder to the project. */
export type Locate = (recorded: string[]) => Promise<Whereabouts | undefined>;

/** The project, city or tower that is being exported. */
export interface Owner {
  path?: string;
  owns(version: Version): boolean;
}

/** Unrelated projects can share a name, and copies share their levels' ids, so a project is known by its path first. */
export async function ownerOf(record: FolderRecord, { source, levels }: Delivery, locate?: Locate): Promise<Owner> {
  if (!levels) return { owns: (version) => version.source === source };
  const versions = allVersions(record);
  const place = await locate?.([...new Set(versions.flatMap(({ project }) => project ?? []))]);
  const ids = new Set<string | undefined>(levels);
  // The first level may have been deleted since, but the files of the others still name it.
  const kin = versions.filter(({ origin, level, levels = [] }) => [origin, level, ...levels].some((id) => ids.has(id)));
  const origins = new Set(kin.map(({ origin }) => origin));
  const movedFrom = new Set(kin.map(({ project }) => project)).difference(new Set(place?.others));
  return {
    path: place?.path,
    owns(version) {
      if (place && version.project !== undefined)
        return version.project === place.path || movedFrom.has(version.project);
      // A project can be exported before its first save names it.
      return [source, UNTITLED_NAME].includes(version.source) && origins.has(version.origin);
    },
  };
}
