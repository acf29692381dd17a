// The obvious way to show a level: plain react-konva, with a node for each shape. It bakes nothing.
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Ellipse, Layer, Line, Rect, Stage } from 'react-konva';

function Node({ shape: { kind, role, x, y, width, height, rotation, points } }) {
  const fill = role === 'wall' ? '#222' : '#dec192';
  if (kind === 'ellipse') return <Ellipse {...{ x, y, rotation, fill }} radiusX={width / 2} radiusY={height / 2} />;
  if (kind === 'rect')
    return <Rect {...{ x, y, width, height, rotation, fill }} offsetX={width / 2} offsetY={height / 2} />;
  if (kind === 'polygon') return <Line points={points.flat()} fill={fill} closed />;
  return <Line points={points.flat()} stroke={fill} strokeWidth={width} lineCap="round" lineJoin="round" />;
}

function Level({ level }) {
  const [{ x, shapes }, setState] = useState({ x: 0, shapes: level.layers[0].shapes });
  const move = ({ deltaX, ctrlKey }) =>
    flushSync(() =>
      setState(
        ctrlKey ? { x, shapes: shapes.with(0, { ...shapes[0], x: shapes[0].x + 1 }) } : { x: x + deltaX, shapes },
      ),
    );
  return (
    <div id="level" onWheel={move}>
      <Stage width={800} height={680} x={x} scaleX={660 / level.width} scaleY={660 / level.width}>
        <Layer>
          {shapes.map((shape) => (
            <Node key={shape.id} shape={shape} />
          ))}
        </Layer>
      </Stage>
    </div>
  );
}

window.showLevel = (level) =>
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Level level={level} />);
