import type { ReactNode } from 'react';
import type { Project } from '../../../core/project/schema/project.ts';
import { useLevelThumbnail } from '../../canvas/picture/thumbnail.ts';
import { runCommand } from '../../commands/registry.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { EXAMPLES } from './examples.ts';

const PICTURE_SIDE = 440;

function ExampleCard({ name, project, onClick }: { name: string; project: Project; onClick: () => void }): ReactNode {
  const { levels } = project;
  const level = levels[0]!;
  return (
    <button type="button" className="example" onClick={onClick}>
      <BitmapCanvas bitmap={useLevelThumbnail(project, level, PICTURE_SIDE)} />
      <span className="row">
        <strong className="grow truncate">{name}</strong>{' '}
        <span className="muted">
          {levels.length > 1 ? `${levels.length} levels` : `${level.width} × ${level.height}`}
        </span>
      </span>
    </button>
  );
}

export async function showExamples(): Promise<void> {
  const projects = await Promise.all(EXAMPLES.map((example) => example.load()));
  openDialog((close) => (
    <Dialog title="Examples" description="Each opens as a new project, yours to change." width={720} onClose={close}>
      <div className="examples">
        {EXAMPLES.map(({ commandId, name }, index) => (
          <ExampleCard
            key={name}
            name={name}
            project={projects[index]!}
            onClick={() => {
              close();
              runCommand(commandId);
            }}
          />
        ))}
      </div>
    </Dialog>
  ));
}
