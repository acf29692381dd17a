import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../widgets/Button.tsx';
import { cancelExport, useRunningExport } from './progress.ts';

export function ExportProgress(): ReactNode {
  const running = useRunningExport();
  if (!running) return null;
  return (
    <div className="row export-progress">
      <span className="truncate">Exporting {running.file}</span>
      <progress aria-label="Export progress" max={100} value={running.percent || undefined} />
      <IconButton icon={X} label="Cancel export" onClick={cancelExport} />
    </div>
  );
}
