import { ContextMenu } from 'radix-ui';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { hitsAt } from '../../core/editing/objects/picking.ts';
import { menuEntries } from '../commands/menus.ts';
import { forgetHover } from '../commands/pointer.ts';
import { allCommands, isEnabled } from '../commands/registry.ts';
import { contributed } from '../state/feature.ts';
import { currentLevel, studio, useStudio } from '../state/store.ts';
import { Guarded } from '../widgets/Guarded.tsx';
import { MenuEntries } from '../widgets/MenuEntries.tsx';
import { attachInput } from './input.ts';
import { Scene } from './Scene.tsx';

function ContextEntries(): ReactNode {
  const commands = allCommands().filter((command) => command.contextual && isEnabled(command));
  return <MenuEntries parts={ContextMenu} entries={menuEntries(commands)} />;
}

export function LevelCanvas(): ReactNode {
  const ref = useRef<HTMLDivElement>(null);

  const opened = useStudio((state) => `${state.opened} ${state.levelId}`);

  // Measures a level's objects ahead of the first click on one.
  useEffect(() => {
    const timer = setTimeout(() => hitsAt(contributed('kinds'), currentLevel(studio()), [0, 0], 0));
    return () => clearTimeout(timer);
  }, [opened]);

  useLayoutEffect(() => {
    const canvas = ref.current!;
    const measure = (): void => {
      const [width, height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
      useStudio.setState({ viewport: { width, height } });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(canvas);
    measure();
    const detach = attachInput(canvas);
    return () => {
      observer.disconnect();
      detach();
    };
  }, []);

  return (
    <ContextMenu.Root modal={false} onOpenChange={(open) => open || forgetHover()}>
      <ContextMenu.Trigger asChild>
        <div
          ref={ref}
          className="level-canvas"
          role="application"
          aria-label="Level canvas"
          aria-describedby="tool-hint"
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- an application takes the keys itself
          tabIndex={0}
        >
          <Guarded name="The canvas">
            <Scene />
          </Guarded>
        </div>
      </ContextMenu.Trigger>
      <ContextMenu.Content className="menu" collisionPadding={8}>
        <ContextEntries />
      </ContextMenu.Content>
    </ContextMenu.Root>
  );
}
