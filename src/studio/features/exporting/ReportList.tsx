import { File, Info } from 'lucide-react';
import type { ReactNode } from 'react';

const MOST_SHOWN = 200;

interface ReportListProps {
  title: string;
  kind: 'file' | 'note';
  items: readonly string[];
}

/** File names or sentences under a heading, or nothing if there are none. */
export function ReportList({ title, kind, items }: ReportListProps): ReactNode {
  if (items.length === 0) return null;
  const Icon = kind === 'file' ? File : Info;
  return (
    <div className={`export-list ${kind}`}>
      <h3>{title}</h3>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keys must be able to scroll it */}
      <ul aria-label={title} tabIndex={0}>
        {items.slice(0, MOST_SHOWN).map((item) => (
          <li key={item}>
            <Icon aria-hidden />
            {item}
          </li>
        ))}
        {items.length > MOST_SHOWN && <li className="muted">And {items.length - MOST_SHOWN} more.</li>}
      </ul>
    </div>
  );
}
