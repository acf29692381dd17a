import type { Remote } from 'comlink';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { fittedBox, type Size } from '../../../core/editing/pictures/reference.ts';
import type { TraceSettings } from '../../../core/editing/pictures/trace.ts';
import { levelLike } from '../../../core/editing/structure/levels.ts';
import type { Box } from '../../../core/project/collections.ts';
import { createLayer } from '../../../core/project/create.ts';
import { freeName } from '../../../core/project/names.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Layer } from '../../../core/project/schema/project.ts';
import type { Shape } from '../../../core/project/schema/shape.ts';
import { notifyError } from '../../state/notify.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { NumberField, SegmentedField, SliderField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import type { JobWorker } from '../../workers/job-worker.ts';
import { addLayer } from '../layers/actions.ts';
import { addLevel } from '../levels/actions.ts';
import { withLongerSide } from './decode.ts';
import type { PictureJobs, TraceSource } from './picture.worker.ts';
import { startPictureWorker } from './start-picture-worker.ts';
import { describeTrace, useTracePreview } from './trace-preview.ts';
import './pictures.css';

interface Import {
  /** For the new layer or level. */
  name: string;
  /** Where the picture already lies in the open level. */
  box?: Box;
  open: (jobs: Remote<PictureJobs>) => Promise<TraceSource>;
}

interface FormProps extends Import {
  worker: JobWorker<PictureJobs>;
  source: TraceSource;
  close: () => void;
}

const TITLE = 'Import as a painting';
const WIDTH = 780;
const LABEL = 'Import picture';
const PLACES = [
  { value: 'layer', label: 'New layer' },
  { value: 'level', label: 'New level' },
] as const;
const OPENINGS = {
  light: 'What is lighter than the threshold becomes open space.',
  dark: 'What is darker than the threshold becomes open space.',
  outlined: 'The inside of a line drawing becomes open space. Its outlines must be closed.',
  unhatched: 'The blank parts among hatched rock become open space. A margin round the map stays rock.',
};
/** A picture up to this size is taken for a map with a pixel for each cell. A larger one starts at `USUAL_SIDE`. */
const PIXEL_MAP_SIDE = 256;
const USUAL_SIDE = 96;

function addAsLevel(layer: Layer, size: Size): boolean {
  const { project } = studio();
  const level = levelLike(project, committedLevel(studio()));
  return addLevel(LABEL, { ...level, ...size, name: freeName(layer.name, project.levels), layers: [layer] });
}

function ImportForm({ name, box, worker, source, close }: FormProps): ReactNode {
  const { size } = source;
  const isPixelMap = Math.max(size.width, size.height) <= PIXEL_MAP_SIDE;
  const [level] = useState(() => committedLevel(studio()));
  const [place, setPlace] = useState<'layer' | 'level'>('layer');
  const [levelSize, setLevelSize] = useState(isPixelMap ? size : withLongerSide(size, USUAL_SIDE));
  const [tuning, setTuning] = useState<Omit<TraceSettings, 'area'>>({
    threshold: source.thresholds[source.open],
    open: source.open,
    speck: isPixelMap ? 0 : 1,
  });
  const [importing, setImporting] = useState(false);
  const settings = useMemo((): TraceSettings => {
    const { x, y, width, height } = box ?? fittedBox(level, size);
    const inLevel = { left: x - width / 2, top: y - height / 2, width, height };
    return { ...tuning, area: place === 'layer' ? inLevel : { left: 0, top: 0, ...levelSize } };
  }, [tuning, place, levelSize, box, level, size]);
  const preview = useTracePreview(worker, settings);
  const isCurrent = preview.settings === settings;

  const sideField = (label: string, side: keyof Size): ReactNode => (
    <NumberField
      label={label}
      hint="In cells"
      integer
      min={1}
      max={LIMITS.levelSide}
      value={levelSize[side]}
      onChange={(cells) => {
        const longer = (cells * Math.max(size.width, size.height)) / size[side];
        setLevelSize(withLongerSide(size, Math.min(longer, LIMITS.levelSide)));
      }}
    />
  );
  const finish = async (): Promise<void> => {
    setImporting(true);
    try {
      const shapes: Shape[] = JSON.parse(await worker.run((jobs) => jobs.shapes(settings)));
      // Reading thousands of shapes and adding them are a frame's work each.
      await new Promise((resume) => setTimeout(resume));
      const layer = { ...createLayer(name), shapes };
      if (shapes.length > 0 && (place === 'layer' ? addLayer(LABEL, layer) : addAsLevel(layer, levelSize))) close();
    } catch (error) {
      notifyError(error);
    }
    setImporting(false);
  };
  const footer = (
    <>
      <output className="grow muted">{isCurrent && !importing ? describeTrace(preview) : 'Tracing…'}</output>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" disabled={importing || (isCurrent && !preview.counts?.room)} onClick={finish}>
        Import
      </Button>
    </>
  );
  return (
    <Dialog title={TITLE} width={WIDTH} footer={footer} onClose={close}>
      <div className="trace-pictures">
        <figure>
          <BitmapCanvas bitmap={source.bitmap} className={isPixelMap ? 'pixelated' : ''} />
          <figcaption className="muted">
            Picture, {size.width} × {size.height} pixels
          </figcaption>
        </figure>
        <figure>
          <BitmapCanvas bitmap={preview.bitmap} />
          <figcaption className="muted">
            Cave, {Math.round(settings.area.width)} × {Math.round(settings.area.height)} cells
          </figcaption>
        </figure>
      </div>
      <div className="trace-settings">
        <div className="stack">
          <SegmentedField
            label="Open space"
            value={tuning.open}
            options={optionsOf(['light', 'dark', 'outlined', 'unhatched'] as const)}
            onChange={(open) => setTuning({ ...tuning, open, threshold: source.thresholds[open] })}
          />
          <SliderField
            label="Threshold"
            hint="Brightness, from black at 0 to white at 100"
            min={0}
            max={100}
            integer
            value={Math.round(tuning.threshold * 100)}
            onChange={(percent) => setTuning({ ...tuning, threshold: percent / 100 })}
          />
          <SliderField
            label="Drop specks"
            hint="Rooms and pillars of fewer cells than this are left out"
            min={0}
            max={20}
            typedMax={10_000}
            step={0.5}
            value={tuning.speck}
            onChange={(speck) => setTuning({ ...tuning, speck })}
          />
        </div>
        <div className="stack">
          <SegmentedField label="Into" value={place} options={PLACES} onChange={setPlace} />
          {place === 'level' && (
            <div className="pair">
              {sideField('Width', 'width')}
              {sideField('Height', 'height')}
            </div>
          )}
          <p className="muted">{OPENINGS[tuning.open]}</p>
        </div>
      </div>
    </Dialog>
  );
}

function ImportDialog({ close, ...request }: Import & { close: () => void }): ReactNode {
  const [ready, setReady] = useState<Pick<FormProps, 'worker' | 'source'>>();
  const { open } = request;
  useEffect(() => {
    const worker = startPictureWorker();
    worker.run(open).then(
      (source) => setReady({ worker, source }),
      (error: unknown) => {
        close();
        notifyError(error);
      },
    );
    return () => worker.stop();
  }, [open, close]);
  if (ready) return <ImportForm {...request} {...ready} close={close} />;
  return <Dialog title={TITLE} description="Reading the picture…" onClose={close} />;
}

export function openImportDialog(request: Import): void {
  openDialog((close) => <ImportDialog {...request} close={close} />);
}
