import type { ReactNode } from 'react';
import { shortcutList } from '../commands/shortcut-list.ts';
import { Dialog } from '../ui/Dialog.tsx';

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" width={1120} onClose={onClose}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys must be able to scroll it */}
      <section className="shortcut-sheet" aria-label="Shortcuts" tabIndex={0}>
        {shortcutList().map(({ title, rows }) => (
          <div key={title}>
            <h3>{title}</h3>
            <dl>
              {rows.map(({ label, keys }) => (
                <div key={label} className="row">
                  <dt className="grow">{label}</dt>
                  {keys.map((each) => (
                    <dd key={each}>
                      <kbd className="keycap">{each}</kbd>
                    </dd>
                  ))}
                </div>
              ))}
            </dl>
          </div>
        ))}
      </section>
    </Dialog>
  );
}
