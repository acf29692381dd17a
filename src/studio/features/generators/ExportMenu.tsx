import { Download } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { memo, type ReactNode } from 'react';
import { exportFormat } from '../../../core/formats/formats.ts';
import { MODEL_FORMATS } from '../../../core/formats/model-formats.ts';
import { recipeOf } from '../../../core/generators/kit/kept.ts';
import type { ModelGenerator } from '../../../core/generators/kit/model.ts';
import { notifyError } from '../../state/notify.ts';
import { Button } from '../../widgets/Button.tsx';
import { shownNow } from './kept.ts';

async function exportKept(generator: ModelGenerator, format: string): Promise<void> {
  const kept = shownNow(generator);
  const { exportModelFiles } = await import('../exporting/export-model.ts');
  await exportModelFiles(generator.id, recipeOf(generator, kept), { name: kept.name, format });
}

export const ExportMenu = memo(function ExportMenu({ generator }: { generator: ModelGenerator }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button icon={Download}>Export {generator.id}</Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          {MODEL_FORMATS.map((format) => (
            <DropdownMenu.Item
              key={format}
              className="menu-item"
              onSelect={() => void exportKept(generator, format).catch(notifyError)}
            >
              {exportFormat(format).name}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
});
