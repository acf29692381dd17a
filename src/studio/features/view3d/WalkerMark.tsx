import type { ReactNode } from 'react';
import { Line } from 'react-konva';
import { useZoom } from '../../state/camera.ts';
import { useWalk, type Stance } from './walk.ts';

const ARROW = [11, 0, -7, 7, -3, 0, -7, -7];

function Arrow({ x, y, heading }: Stance): ReactNode {
  const scale = 1 / useZoom();
  const rotation = (heading * 180) / Math.PI;
  return (
    <Line
      {...{ x, y, rotation }}
      scaleX={scale}
      scaleY={scale}
      points={ARROW}
      closed
      fill="#38b6ff"
      stroke="#000"
      strokeWidth={1.5}
    />
  );
}

/** Shows on the canvas where the 3D view's walker stands and looks. */
export function WalkerMark(): ReactNode {
  const stance = useWalk((walk) => walk.stance);
  return stance && <Arrow {...stance} />;
}
