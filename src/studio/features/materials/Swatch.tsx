import { useEffect, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { lazy } from '../../../core/base/lazy.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import { currentLevel, useStudio, type StudioState } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { jobWorker } from '../../workers/job-worker.ts';
import type { SwatchJobs, SwatchStyle } from './swatch.worker.ts';

const worker = lazy(() =>
  jobWorker<SwatchJobs>(new Worker(new URL('./swatch.worker.ts', import.meta.url), { type: 'module' })),
);

/** The latest swatch of each material. */
const drawn = new WeakMap<Material, { key: string; bitmap: Promise<ImageBitmap> }>();

function swatchOf(material: Material, style: SwatchStyle, picture: Picture | undefined): Promise<ImageBitmap> {
  const key = JSON.stringify(style);
  if (drawn.get(material)?.key !== key) {
    drawn.set(material, { key, bitmap: worker().run((jobs) => jobs.draw(material, style, picture ? [picture] : [])) });
  }
  return drawn.get(material)!.bitmap;
}

function styleOf(state: StudioState): SwatchStyle {
  const { tileset, view, tileSize } = currentLevel(state);
  return { tileset, view, tileSize, look: state.project.look };
}

/** A material as the open level would show it. Its plain colour stands in until that is drawn. */
export function Swatch({ material }: { material: Material }): ReactNode {
  const style = useStudio(useShallow(styleOf));
  const picture = useStudio(({ project }) => project.pictures.find(({ id }) => id === material.picture));
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  useEffect(() => {
    let wanted = true;
    swatchOf(material, style, picture).then((ready) => wanted && setBitmap(ready), console.error);
    return () => void (wanted = false);
  }, [material, style, picture]);
  return <BitmapCanvas bitmap={bitmap} style={{ background: material.color }} />;
}
