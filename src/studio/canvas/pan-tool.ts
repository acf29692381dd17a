import { Hand } from 'lucide-react';
import { panBy } from '../state/camera.ts';
import type { Tool } from '../state/tool.ts';

export const panTool: Tool = {
  id: 'pan',
  label: 'Pan',
  icon: Hand,
  key: 'H',
  hint: () => 'Drag to move the view. With any tool, hold Space or the middle button.',
  cursor: () => 'grab',
  press: ({ point: [heldX, heldY] }) => ({
    move: ({ point: [x, y], pixel }) => panBy((heldX - x) / pixel, (heldY - y) / pixel),
    release() {},
  }),
};
