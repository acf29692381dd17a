import { proxy } from 'comlink';
import { useEffect, useState, type ReactNode } from 'react';
import { mergeTilesets } from '../../../core/editing/merge-project.ts';
import type { ImportResult } from '../../../core/formats/import-project.ts';
import type { Corrections, Guess, Guesses } from '../../../core/formats/import/importer.ts';
import { counted } from '../../../core/project/names.ts';
import { BEHAVIOURS } from '../../../core/project/schema/material.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { GivenMaps } from '../../../host/host.ts';
import { useLevelThumbnail } from '../../canvas/picture/thumbnail.ts';
import { edit } from '../../state/history.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { SelectField } from '../../widgets/fields.tsx';
import { optionsOf, type Option } from '../../widgets/inputs.tsx';
import { jobWorker, runOnce } from '../../workers/job-worker.ts';
import { inTurn } from '../files/open-file.ts';
import { showProject } from '../files/open.ts';
import { mayLeave } from '../files/save.ts';
import type { ImportJobs } from './import.worker.ts';
import './importing.css';

const PICTURE_SIDE = 480;
const MOST_PICTURES = 60;
const NONE = { value: '', label: 'None' };

interface Request {
  map: string;
  corrections: Corrections;
}

interface Outcome {
  request?: Request;
  /** After a correction that fails it is the one before, so that the correction can be taken back. */
  result?: ImportResult;
  error?: string;
}

function useOutcome(given: GivenMaps, request: Request): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});
  useEffect(() => {
    const { map, corrections } = request;
    const worker = jobWorker<ImportJobs>(
      new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
    );
    const read = proxy((path: string) => given.read(map, path));
    runOnce(worker, (jobs) => jobs.run(map, read, corrections)).then(
      (result) => setOutcome({ request, result }),
      ({ message }: Error) =>
        setOutcome((last) => ({
          request,
          error: message,
          result: last.request?.map === map ? last.result : undefined,
        })),
    );
    return () => worker.stop();
  }, [given, request]);
  return outcome.request?.map === request.map ? outcome : {};
}

function LevelCard({ project, level }: { project: Project; level: Level }): ReactNode {
  return (
    <figure>
      <BitmapCanvas bitmap={useLevelThumbnail(project, level, PICTURE_SIDE)} />
      <figcaption className="truncate">{level.name}</figcaption>
    </figure>
  );
}

function namesIn({ among }: Guess): Option<string>[] {
  return among.map((name) => ({ value: name, label: name }));
}

function GuessFields(props: { guesses: Guesses; made: Corrections; onChange: (next: Corrections) => void }): ReactNode {
  const { guesses, made, onChange } = props;
  const chosen = new Map(Object.entries(made.behaviours ?? {}));
  return (
    <>
      <h3>Karst’s guesses</h3>
      <SelectField
        label="Seen from"
        value={made.view ?? guesses.view}
        options={optionsOf(['top', 'side'] as const)}
        onChange={(view) => onChange({ ...made, view })}
      />
      {guesses.terrain.among.some((name) => name !== guesses.terrain.chosen) && (
        <SelectField
          label="Terrain"
          value={made.terrain ?? guesses.terrain.chosen}
          options={guesses.terrain.chosen ? namesIn(guesses.terrain) : [NONE, ...namesIn(guesses.terrain)]}
          onChange={(terrain) => onChange({ ...made, terrain, behaviours: undefined })}
        />
      )}
      <SelectField
        label="Start"
        value={made.start ?? guesses.start.chosen}
        options={[NONE, ...namesIn(guesses.start)]}
        onChange={(start) => onChange({ ...made, start })}
      />
      {guesses.behaviours.map(({ name, behaviour }) => (
        <SelectField
          key={name}
          label={name}
          value={chosen.get(name) ?? behaviour}
          options={optionsOf(BEHAVIOURS)}
          onChange={(next) => onChange({ ...made, behaviours: { ...made.behaviours, [name]: next } })}
        />
      ))}
    </>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="muted">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

function Preview({ project, notes, files }: ImportResult): ReactNode {
  const { levels } = project;
  return (
    <>
      <div className="import-levels">
        {levels.slice(0, MOST_PICTURES).map((level) => (
          <LevelCard key={level.id} project={project} level={level} />
        ))}
      </div>
      {levels.length > MOST_PICTURES && <p>And {counted(levels.length - MOST_PICTURES, 'more level')}.</p>}
      <Lines title="Not kept as it was" lines={notes} />
      <Lines title="Files read" lines={files.map(({ path }) => path)} />
    </>
  );
}

function ImportDialog({ given, close }: { given: GivenMaps; close: () => void }): ReactNode {
  const [request, setRequest] = useState<Request>({ map: given.maps[0]!, corrections: {} });
  const { result, error, request: answered } = useOutcome(given, request);
  const [isTaking, setTaking] = useState(false);
  const isReading = answered !== request;

  async function take({ project }: ImportResult): Promise<void> {
    if (!(await mayLeave())) return;
    close();
    showProject({ project, repairs: [] }, { name: project.name }, { unsaved: true });
    useStudio.setState({ view: 'tiles' });
  }

  function onImport(): void {
    setTaking(true);
    inTurn(() => take(result!))
      .finally(() => setTaking(false))
      .catch(notifyError);
  }

  function takeTilesets({ project }: ImportResult): void {
    if (!edit('Import tilesets', (open) => mergeTilesets(open, project))) return;
    close();
    notify(`Added ${counted(project.tilesets.length, 'tileset')}. Choose a level’s tileset in the Inspector.`);
  }

  const isReady = !isReading && !isTaking && error === undefined;
  const footer = (
    <>
      <output className="grow muted">
        {isReading ? 'Reading…' : result && counted(result.project.levels.length, 'level')}
      </output>
      <Button onClick={close}>Cancel</Button>
      <Button disabled={!isReady || !result?.project.tilesets.length} onClick={() => takeTilesets(result!)}>
        Add only tilesets and rules
      </Button>
      <Button variant="primary" disabled={!isReady} onClick={onImport}>
        Import as a new project
      </Button>
    </>
  );
  return (
    <Dialog title={`Import ${request.map.split(/[\\/]/).at(-1)}`} width={900} footer={footer} onClose={close}>
      <div className="import">
        <div>
          {!isReading && error && <p role="alert">{error}</p>}
          {result && <Preview {...result} />}
        </div>
        <div>
          {given.maps.length > 1 && (
            <SelectField
              label="File"
              value={request.map}
              options={namesIn({ chosen: request.map, among: given.maps })}
              onChange={(map) => setRequest({ map, corrections: {} })}
            />
          )}
          {result && (
            <GuessFields
              guesses={result.guesses}
              made={request.corrections}
              onChange={(corrections) => setRequest({ ...request, corrections })}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}

export function showImport(given: GivenMaps): void {
  openDialog((close) => <ImportDialog given={given} close={close} />);
}
