import { joinBytes } from '../base/bytes.ts';
import type { Project } from '../project/schema/project.ts';
import { planExport, type ExportOptions } from './plan.ts';

export type { ExportFile } from './exporter/file.ts';
export { EXPORT_FORMATS } from './formats.ts';
export { planExport, type ExportOptions, type ExportPlan } from './plan.ts';
export { ConflictError } from './folder/conflicts.ts';
export type { ExportFolder } from './folder/folder.ts';
export { writeExport, type WriteOptions, type WriteReport } from './folder/write-export.ts';

export interface ExportResult {
  files: { name: string; bytes: Uint8Array }[];
  /** Sentences about what the export leaves out or changes. */
  notes: string[];
}

/** Makes every file of an export in memory. To stream large ones, use `planExport`. */
export async function exportProject(project: Project, options: ExportOptions): Promise<ExportResult> {
  const { files, notes } = await planExport(project, options);
  return { files: files.map((file) => ({ name: file.name, bytes: joinBytes(file.chunks()) })), notes };
}
