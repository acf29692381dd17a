import { ArrowUp, ChevronDown, ChevronRight, Eye, EyeOff, Trash2, X } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { backgroundOf } from '../../../core/scene/backdrops/backdrops.ts';
import { editLevel } from '../../state/history.ts';
import { committedLevel, useStudio } from '../../state/store.ts';
import { Button, CommandButton, IconButton } from '../../widgets/Button.tsx';
import { ColorField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { bringNearer, changeBackdrop, removeBackdrop } from './actions.ts';
import { BackdropFields } from './BackdropFields.tsx';
import './backdrops.css';

function setBackground(background: string | undefined): void {
  editLevel('Change background', (level) => ({ ...level, background }));
}

/** The nearest comes first, as among layers. */
export function BackdropsSection(): ReactNode {
  const level = useStudio(committedLevel);
  const [openId, setOpenId] = useState<string>();
  const { backdrops = [], background } = level;
  const rows = backdrops.map((backdrop, place) => {
    const { id, name, hidden } = backdrop;
    return (
      <Fragment key={id}>
        <div className="row backdrop-row">
          <Button
            icon={id === openId ? ChevronDown : ChevronRight}
            className="grow"
            aria-expanded={id === openId}
            onClick={() => setOpenId(id === openId ? undefined : id)}
          >
            <span>{name || 'Backdrop'}</span>
          </Button>
          <IconButton
            label="Bring nearer"
            icon={ArrowUp}
            disabled={place === backdrops.length - 1}
            onClick={() => bringNearer(place)}
          />
          <IconButton
            label={hidden ? 'Show backdrop' : 'Hide backdrop'}
            icon={hidden ? EyeOff : Eye}
            onClick={() => changeBackdrop(id, { hidden: !hidden || undefined })}
          />
          <IconButton label="Remove backdrop" icon={Trash2} onClick={() => removeBackdrop(id)} />
        </div>
        {id === openId && <BackdropFields backdrop={backdrop} />}
      </Fragment>
    );
  });
  return (
    <Section title="Backdrops" actions={<CommandButton command="backdrop.add" />}>
      {level.view === 'top' && backdrops.some(({ inFront }) => !inFront) && (
        <p className="muted">From the top, what is behind the level shows only where its tiles are clear.</p>
      )}
      {rows.toReversed()}
      <ColorField
        label="Background"
        hint="Behind everything. From the side, it takes the place of the cave’s back wall."
        value={backgroundOf(level) ?? '#000000'}
        onChange={setBackground}
        after={
          background ? (
            <IconButton label="No background" icon={X} onClick={() => setBackground(undefined)} />
          ) : (
            <span className="muted">None</span>
          )
        }
      />
    </Section>
  );
}
