import { useState, type ReactNode } from 'react';
import { Dialog } from '../widgets/Dialog.tsx';
import { shortcutList } from './shortcut-list.ts';
import './shortcut-sheet.css';

export function ShortcutSheet({ onClose }: { onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const groups = shortcutList()
    .map(({ title, rows }) => ({
      title,
      rows: rows.filter(({ label, keys }) =>
        [title, label, ...keys].join(' ').toLowerCase().includes(search.trim().toLowerCase()),
      ),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title="Keyboard shortcuts" className="shortcut-sheet" width={1120} onClose={onClose}>
      <input
        className="input"
        aria-label="Filter"
        placeholder="Filter by name or key"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys must be able to scroll it */}
      <section aria-label="Shortcuts" tabIndex={0}>
        <div className="shortcut-columns">
          {groups.length === 0 && <p className="muted">No shortcut matches.</p>}
          {groups.map(({ title, rows }) => (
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
        </div>
      </section>
    </Dialog>
  );
}
