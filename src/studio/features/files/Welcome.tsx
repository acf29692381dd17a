import { FileText, Images } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../../commands/registry.ts';
import { notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { showExamples } from './ExamplesDialog.tsx';
import { UNTITLED, useOpenFile } from './open-file.ts';
import { recentCommandId, useRecentProjects } from './recent.ts';

const RECENT_SHOWN = 3;

/** Ways to start, shown only until there is a project under way. */
export function Welcome(): ReactNode {
  const recent = useRecentProjects();
  const isUntitled = useOpenFile(({ name }) => name === UNTITLED.name);
  const isUntouched = useStudio(({ past }) => past.length === 0);
  if (!isUntitled || !isUntouched) return null;
  return (
    <>
      <Button icon={Images} onClick={() => showExamples().catch(notifyError)}>
        Examples…
      </Button>
      <CommandButton command="file.open">Open…</CommandButton>
      {recent.slice(0, RECENT_SHOWN).map(({ id, name, label }, index) => (
        <Tooltip key={id} text={label}>
          <Button icon={FileText} className="recent-project" onClick={() => runCommand(recentCommandId(index))}>
            <span className="truncate">{name}</span>
          </Button>
        </Tooltip>
      ))}
    </>
  );
}
