import type { ReactNode } from 'react';
import type { Level } from '../../core/project/schema.ts';

export function Thumbnail(_props: { level: Level; side: number }): ReactNode {
  return <canvas className="level-thumbnail" width={1} height={1} aria-hidden />;
}
