import type { ReactNode } from 'react';
import { openLevel } from '../../state/selection.ts';
import { committedProject, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { OrderedList } from '../../widgets/OrderedList.tsx';
import { moveLevel, nameLevel } from './actions.ts';
import { LEVEL_MENU } from './commands.ts';
import { Thumbnail } from './Thumbnail.tsx';
import './levels.css';

export function LevelsPanel(): ReactNode {
  return (
    <OrderedList
      label="Levels"
      noun="level"
      items={useStudio((state) => committedProject(state).levels)}
      currentId={useStudio((state) => state.levelId)}
      menu={LEVEL_MENU}
      onChoose={openLevel}
      onRename={nameLevel}
      onMove={moveLevel}
      picture={(level) => <Thumbnail level={level} side={108} />}
      detail={({ width, height, view }) => `${width} × ${height}${view === 'side' ? ' · side view' : ''}`}
    />
  );
}

export function LevelActions(): ReactNode {
  return ['level.add', 'level.duplicate', 'level.delete'].map((id) => <CommandButton key={id} command={id} />);
}
