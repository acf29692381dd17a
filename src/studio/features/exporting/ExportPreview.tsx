import { useEffect, useRef, type ReactNode } from 'react';
import type { ExportFormat } from '../../../core/formats/exporter/format.ts';
import type { ExportOptions } from '../../../core/formats/plan.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { usePicture } from './use-preview.ts';

const PREVIEW_SIDE = 720;
/** Formats whose first file a browser can show just as it is. */
const SHOWN_AS_WRITTEN = ['svg', 'heightmap'];

interface PreviewProps {
  project: Project;
  level: Level;
  format: ExportFormat;
  options: ExportOptions;
}

/** The export whose first file is the preview. For most formats it is a PNG of the level as they will hold it. */
function previewExport({ project, level, format, options }: PreviewProps): ExportOptions {
  if (SHOWN_AS_WRITTEN.includes(format.id)) return { ...options, level: level.id };
  const fitting = PREVIEW_SIDE / Math.max(level.width, level.height);
  const png = { format: 'png', level: level.id };
  const { look, grid, markers, scale = level.tileSize } = options;
  if (format.options.includes('look')) return { ...png, look, grid, markers, scale: Math.min(scale, fitting) };
  const isTiled = format.options.includes('style') ? options.style === 'tiles' : format.id === 'csv';
  return { ...png, look: isTiled ? 'tiles' : project.look, markers: format.id !== 'csv', scale: fitting };
}

function captionOf({ level, format, options }: PreviewProps): string {
  const size = (unit: number): string => `${Math.ceil(level.width * unit)} × ${Math.ceil(level.height * unit)}`;
  if (format.id === 'heightmap') return 'The floor: black is lowest, and rock is white';
  if (format.options.includes('scale')) return `${size(options.scale ?? level.tileSize)} pixels`;
  return `${size(1)} tiles of ${level.tileSize} pixels`;
}

export function ExportPreview(props: PreviewProps): ReactNode {
  const { project, level } = props;
  const picture = usePicture(project, previewExport(props));

  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    if (!picture.value) return;
    const url = (image.current!.src = URL.createObjectURL(picture.value));
    // Revoking it sooner, as when the dialog closes, would fail a load that is under way.
    void Promise.allSettled([image.current!.decode()]).then(() => URL.revokeObjectURL(url));
  }, [picture.value]);

  return (
    <figure className="export-preview" aria-busy={picture.isStale}>
      <div>
        {picture.value && <img ref={image} alt={`Preview of ${level.name}`} />}
        {picture.value === null && <p className="muted">This file is too large to preview.</p>}
      </div>
      <figcaption className="row muted">
        <span className="grow truncate">{level.name}</span>
        {captionOf(props)}
      </figcaption>
    </figure>
  );
}
