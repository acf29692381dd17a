import { Menubar } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { LOOKS } from '../../core/project/schema/project.ts';
import { focusCanvas } from '../commands/focus.ts';
import { keysAreTaken } from '../commands/keyboard.ts';
import { menuEntries } from '../commands/menus.ts';
import { allCommands } from '../commands/registry.ts';
import { MENUS } from '../state/command.ts';
import { useStudio, VIEWS } from '../state/store.ts';
import { CommandButton } from '../widgets/Button.tsx';
import { optionsOf } from '../widgets/inputs.tsx';
import logo from '../widgets/logo.svg';
import { MenuEntries } from '../widgets/MenuEntries.tsx';
import { Segmented } from '../widgets/Segmented.tsx';
import { Contributed } from './Contributed.tsx';
import { setLook } from './view-commands.ts';
import './top-bar.css';

function EntriesOf({ menu }: { menu: string }): ReactNode {
  return (
    <MenuEntries parts={Menubar} entries={menuEntries(allCommands().filter((command) => command.menu === menu))} />
  );
}

function MenuBar(): ReactNode {
  const escaped = useRef(false);
  // After a command the keys belong to the level, or to whatever the command opened.
  const leave = (event: Event): void => {
    if (!escaped.current) event.preventDefault();
    if (!escaped.current && document.activeElement === document.body && !keysAreTaken()) focusCanvas();
    escaped.current = false;
  };
  return (
    <Menubar.Root className="menu-bar" aria-label="Menus" loop>
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger className="button quiet">{menu}</Menubar.Trigger>
          <Menubar.Content
            className="menu"
            sideOffset={4}
            collisionPadding={8}
            loop
            onEscapeKeyDown={() => (escaped.current = true)}
            onCloseAutoFocus={leave}
          >
            <EntriesOf menu={menu} />
          </Menubar.Content>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

export function TopBar(): ReactNode {
  const nativeMenus = useStudio((state) => state.nativeMenus);
  const view = useStudio((state) => state.view);
  const look = useStudio((state) => state.project.look);
  return (
    <header className="top-bar">
      <div className="row">
        <img src={logo} alt="" width={22} height={22} />
        <h1 className={nativeMenus ? undefined : 'visually-hidden'}>Karst</h1>
        {!nativeMenus && <MenuBar />}
        <div className="button-group">
          <CommandButton command="edit.undo" />
          <CommandButton command="edit.redo" />
        </div>
      </div>
      <div className="row">
        <Segmented
          label="View"
          value={view}
          options={optionsOf(VIEWS)}
          onChange={(next) => useStudio.setState({ view: next })}
        />
        <Segmented label="Look" value={look} options={optionsOf(LOOKS)} onChange={setLook} />
      </div>
      <div className="row">
        <CommandButton command="help.palette" />
        <Contributed to="topBar" />
      </div>
    </header>
  );
}
