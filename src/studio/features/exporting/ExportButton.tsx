import type { ReactNode } from 'react';
import { CommandButton } from '../../widgets/Button.tsx';

export function ExportButton(): ReactNode {
  return (
    <CommandButton command="export.open" variant="primary">
      Export
    </CommandButton>
  );
}
