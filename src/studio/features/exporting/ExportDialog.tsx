import { FolderOpen } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import { exportFormat, EXPORT_FORMATS } from '../../../core/formats/formats.ts';
import { counted } from '../../../core/project/names.ts';
import { exportSettingsSchema, type ExportSettings } from '../../../core/project/schema/export-settings.ts';
import { STYLES, type Level, type Project } from '../../../core/project/schema/project.ts';
import type { PickedFolder } from '../../../host/host.ts';
import { edit } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { usePreferences } from '../../state/preferences.ts';
import { committedGameLevel, committedProject, studio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { Field, SegmentedField, SelectField, SwitchField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { SchemaForm } from '../../widgets/SchemaForm.tsx';
import { exportLevels } from './export-levels.ts';
import { ExportPreview } from './ExportPreview.tsx';
import { keepLastExport, lastFolder } from './last-export.ts';
import { ReportList } from './ReportList.tsx';
import { usableSettings } from './saved-settings.ts';
import { usePlan } from './use-preview.ts';

const EVERY_LEVEL = '';
const SETTING_UNITS: Record<string, string> = { scale: 'pixels a tile', tolerance: 'cells' };

const { shape } = exportSettingsSchema;
/** The file format's own hints speak of absent keys, and a form has none. */
const FORM_SCHEMA = exportSettingsSchema.extend({
  look: shape.look.describe('Ink is black on white, for print.'),
  scale: shape.scale.describe('70 suits most virtual tabletops, and 150 a print at a tile an inch.'),
  starter: shape.starter.meta({
    title: 'Starter game',
    description: 'Adds a small game that plays the levels. It never replaces a file.',
  }),
});

function FormatList({ value, onChange }: { value: string; onChange: (format: string) => void }): ReactNode {
  return (
    <RadioGroup.Root className="export-formats" aria-label="Format" value={value} onValueChange={onChange}>
      {EXPORT_FORMATS.map(({ id, name }) => (
        <RadioGroup.Item key={id} value={id} className="list-row" data-current={id === value}>
          {name}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

function ExportDialog(props: { project: Project; openLevel: Level; close: () => void }): ReactNode {
  const { project, openLevel, close } = props;
  const [chosen, setChosen] = useState(() => usableSettings(project));
  const hasBadScale = !shape.scale.safeParse(chosen.scale).success;
  const settings = hasBadScale ? { ...chosen, scale: undefined } : chosen;
  const [style, setStyle] = useState(project.style);
  const [folder, setFolder] = useState<PickedFolder>();
  const { exportOnSave } = usePreferences();
  const plan = usePlan(project, { ...settings, style });
  useEffect(() => void lastFolder({ ask: false }).then(setFolder, notifyError), []);

  const format = exportFormat(settings.format);
  const level = project.levels.find(({ id }) => id === settings.level) ?? openLevel;
  const hasStyle = format.options.includes('style');
  const formKeys = format.options.filter((key) => key !== 'tolerance' || !hasStyle || style === 'smooth');
  const change = (changes: Partial<ExportSettings>): void => setChosen({ ...chosen, ...changes });
  const isScaleRefused = hasBadScale && formKeys.includes('scale');
  const problem = isScaleRefused ? 'Scale must be more than 0 pixels a tile.' : plan.problem;

  async function chooseFolder(): Promise<PickedFolder | undefined> {
    const picked = await host.pickExportFolder();
    if (picked) setFolder(picked);
    return picked;
  }

  async function start(): Promise<void> {
    const target = folder ?? (await lastFolder({ ask: true })) ?? (await chooseFolder());
    if (!target) return;
    const saved = { ...settings, folder: target.relativePath ?? settings.folder };
    keepLastExport();
    if (!edit('Change export settings', (current) => ({ ...current, ...(hasStyle && { style }), export: saved })))
      return;
    close();
    exportLevels(studio().project, { settings: saved, folder: target });
  }

  const footer = (
    <>
      <SwitchField
        label="Export on save"
        hint="For this computer: each save repeats the project’s last export."
        value={exportOnSave}
        onChange={(isOn) => usePreferences.setState({ exportOnSave: isOn })}
      />
      <Button onClick={close}>Cancel</Button>
      <Button
        variant="primary"
        // oxlint-disable-next-line jsx-a11y/no-autofocus -- Enter exports
        autoFocus
        disabled={problem !== undefined}
        onClick={() => start().catch(notifyError)}
      >
        Export
      </Button>
    </>
  );
  return (
    <Dialog title="Export" width={900} className="export-dialog" footer={footer} onClose={close}>
      <FormatList value={format.id} onChange={(id) => change({ format: id })} />
      <div className="stack export-options">
        <p className="muted">{format.summary}.</p>
        <Field label="Folder" hint={folder?.label}>
          {(id) => (
            <Button id={id} className="grow" icon={FolderOpen} onClick={() => chooseFolder().catch(notifyError)}>
              <span className="truncate">{folder?.relativePath ?? folder?.label ?? settings.folder ?? 'Choose…'}</span>
            </Button>
          )}
        </Field>
        {project.levels.length > 1 && (
          <SelectField
            label="Level"
            value={settings.level ?? EVERY_LEVEL}
            options={[
              { value: EVERY_LEVEL, label: 'Every level' },
              ...project.levels.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onChange={(id) => change({ level: id === EVERY_LEVEL ? undefined : id })}
          />
        )}
        {hasStyle && (
          <SegmentedField
            label="Style"
            hint="The project’s style: it decides the picture and the collision, in play and checks too."
            value={style}
            options={optionsOf(STYLES)}
            onChange={setStyle}
          />
        )}
        <SchemaForm
          schema={FORM_SCHEMA}
          keys={formKeys}
          after={(key) => SETTING_UNITS[key] && <span className="muted export-unit">{SETTING_UNITS[key]}</span>}
          value={{ look: project.look, scale: level.tileSize, starter: false, ...chosen }}
          onChange={(value, key) => change({ [key]: Reflect.get(value, key) })}
        />
        <div className="stack export-plan" aria-busy={plan.isStale}>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {plan.value && !problem && (
            <ReportList
              title={`${counted(plan.value.files.length, 'file')} to write`}
              kind="file"
              items={plan.value.files}
            />
          )}
        </div>
      </div>
      <div className="stack export-outcome">
        <ExportPreview {...{ project, level, format }} options={{ ...settings, style }} />
        <ReportList title="Notes" kind="note" items={plan.value?.notes ?? []} />
      </div>
    </Dialog>
  );
}

export function openExportDialog(): void {
  const [project, openLevel] = [committedProject(studio()), committedGameLevel(studio())];
  openDialog((close) => <ExportDialog {...{ project, openLevel, close }} />);
}
