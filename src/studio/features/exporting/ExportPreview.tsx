import { useEffect, useRef, type ReactNode } from 'react';
import type { ExportFormat } from '../../../core/formats/exporter/format.ts';
import type { ExportOptions } from '../../../core/formats/plan.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import { usePicture } from './use-preview.ts';

const PREVIEW_SIDE = 720;

interface PreviewProps {
  project: Project;
  level: Level;
  format: ExportFormat;
  options: ExportOptions;
}

/** The level as the format will hold it, drawn by the PNG exporter. */
export function ExportPreview({ project, level, format, options }: PreviewProps): ReactNode {
  const isPicture = format.options.includes('look');
  const isTiled = format.options.includes('style') ? options.style === 'tiles' : format.id === 'csv';
  const { look = project.look, grid, markers, scale = level.tileSize } = options;
  const fitting = PREVIEW_SIDE / Math.max(level.width, level.height);
  const picture = usePicture(project, {
    level: level.id,
    ...(isPicture
      ? { look, grid, markers, scale: format.id === 'png' ? Math.min(scale, fitting) : fitting }
      : { look: isTiled ? 'tiles' : project.look, markers: format.id !== 'csv', scale: fitting }),
  });

  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    if (!picture.value) return;
    const url = (image.current!.src = URL.createObjectURL(picture.value));
    // Revoking it sooner, as when the dialog closes, would fail a load that is under way.
    void Promise.allSettled([image.current!.decode()]).then(() => URL.revokeObjectURL(url));
  }, [picture.value]);

  const size = (unit: number): string => `${Math.ceil(level.width * unit)} × ${Math.ceil(level.height * unit)}`;
  return (
    <figure className="export-preview" aria-busy={picture.isStale}>
      <div>{picture.value && <img ref={image} alt={`Preview of ${level.name}`} />}</div>
      <figcaption className="row muted">
        <span className="grow truncate">{level.name}</span>
        {isPicture ? `${size(scale)} pixels` : `${size(1)} tiles of ${level.tileSize} pixels`}
      </figcaption>
    </figure>
  );
}
