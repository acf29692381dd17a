import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { spriteArtOf } from '../../../core/scene/dressing/sprite-art.ts';
import type { SpriteArt } from '../../../core/scene/layers/sprites.ts';
import { OWN_ART } from '../../../core/scene/tiling/tileset-for.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import './props.css';

/** Pixels along the longer side of vector art. */
const SIDE = 112;

/** As the canvas shows it in the open level. */
export function useSpriteArt(name: string): SpriteArt {
  const setting = useStudio(
    useShallow((state) => {
      const { sprites, sheets, pictures, tilesets, look } = state.project;
      const { view, tileSize } = currentLevel(state);
      return { sprites, sheets, pictures, tilesets, view, tileSize, look: state.view === 'tiles' ? state.view : look };
    }),
  );
  return useMemo(() => spriteArtOf(setting, OWN_ART)(name, setting.look, setting), [name, setting]);
}

export function canvasOf(art: SpriteArt, canvas = document.createElement('canvas')): HTMLCanvasElement {
  const { data, width, height } = art.picture(SIDE / Math.max(art.width, art.height));
  Object.assign(canvas, { width, height }).getContext('2d')!.putImageData(new ImageData(data, width), 0, 0);
  return canvas;
}

function Painted({ name }: { name: string }): ReactNode {
  const art = useSpriteArt(name);
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => void canvasOf(art, canvas.current!), [art]);
  return <canvas ref={canvas} data-crisp={art.isCrisp} />;
}

/** It fills its box. It is painted once it comes into view, since a library may hold thousands. */
export function SpritePicture({ name }: { name: string }): ReactNode {
  const [isSeen, setSeen] = useState(false);
  const box = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <span ref={box} className="sprite-picture" aria-hidden>
      {isSeen && <Painted name={name} />}
    </span>
  );
}
