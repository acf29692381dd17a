import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** Goes on showing the last bitmap while there is none. */
export function BitmapCanvas({ bitmap, ...rest }: { bitmap?: ImageBitmap } & ComponentProps<'canvas'>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!bitmap) return;
    const { width, height } = bitmap;
    Object.assign(canvas.current!, { width, height }).getContext('2d')!.drawImage(bitmap, 0, 0);
  }, [bitmap]);
  return <canvas ref={canvas} width={1} height={1} aria-hidden {...rest} />;
}
