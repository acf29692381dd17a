import { fileStems } from '../../../core/formats/exporter/names.ts';
import type { PickedFolder } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedLevel, committedProject, studio } from '../../state/store.ts';
import { exportLevels } from './export-levels.ts';
import { lastFolder } from './last-export.ts';
import { usableSettings } from './saved-settings.ts';

/** Exports every level with the starter, to where the last Godot export went, and plays the open one. */
export async function runInGodot(): Promise<void> {
  const godot = host.godot!;
  if (!(await godot.isChosen()) && !(await godot.choose())) return;
  const [project, { id, name }] = [committedProject(studio()), committedLevel(studio())];
  const last = usableSettings(project);
  const known: PickedFolder | undefined = last.format === 'godot' ? await lastFolder({ ask: true }) : undefined;
  const folder = known ?? (await host.pickExportFolder());
  if (!folder) return;
  const stem = fileStems(project.levels.map((level) => level.name))[
    project.levels.findIndex((level) => level.id === id)
  ];
  const settings = { ...last, format: 'godot', level: undefined, starter: true };
  exportLevels(project, { settings, folder }, false, () => {
    notify(`Starting “${name}” in Godot`);
    godot.run(folder, `${stem}.tscn`).catch(notifyError);
  });
}
