import { useEffect, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import type { MarkerType } from '../../../core/project/schema/marker.ts';
import { iconName, INK, inkOn, MARKER_ICONS } from './icons.tsx';

type IconImages = ReadonlyMap<string, HTMLImageElement>;

export const useIconImages = create<IconImages>(() => new Map());

async function loadIcon(svg: Element): Promise<[string, HTMLImageElement]> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  return [svg.getAttribute('name')!, image];
}

/** The icons come as React components, so they are rendered once out of sight to become images for the canvas. */
export function IconLoader(): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    void Promise.all([...sheet.current!.children].map(loadIcon)).then((icons) =>
      useIconImages.setState(new Map(icons), true),
    );
  }, []);
  return (
    <div ref={sheet} hidden>
      {[...MARKER_ICONS].map(([name, Icon]) => (
        <Icon key={name} name={name} strokeWidth={2.4} />
      ))}
    </div>
  );
}

/** A disc with a dark ring and a light one, so that it stands out from rock, from floor and from white paper. */
function drawSprite(type: MarkerType, side: number, icon: HTMLImageElement | undefined): OffscreenCanvas {
  const context = new OffscreenCanvas(side, side).getContext('2d')!;
  if (icon) {
    context.drawImage(icon, side * 0.23, side * 0.23, side * 0.54, side * 0.54);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = INK[inkOn(type.color)];
    context.fillRect(0, 0, side, side);
  }
  context.globalCompositeOperation = 'destination-over';
  for (const [color, radius] of [
    [type.color, 0.41],
    [INK.dark, 0.465],
    ['#ffffffb0', 0.5],
  ] as const) {
    context.beginPath();
    context.arc(side / 2, side / 2, side * radius, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
  }
  return context.canvas;
}

const MOST_SPRITES = 1000;
const sprites = new Map<string, OffscreenCanvas>();

/** `side` is in device pixels. */
export function spriteFor(type: MarkerType, side: number, icons: IconImages): OffscreenCanvas {
  const icon = icons.get(iconName(type));
  const key = `${type.color} ${icon && type.icon} ${side}`;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  if (!sprites.has(key)) sprites.set(key, drawSprite(type, side, icon));
  return sprites.get(key)!;
}
