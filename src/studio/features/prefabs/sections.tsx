import { Check, Component } from 'lucide-react';
import type { ReactNode } from 'react';
import { findPrefab } from '../../../core/project/prefabs.ts';
import { closePrefab, editSelected, select, sharedValue, useSelected } from '../../state/selection.ts';
import { committedProject, openedPrefab, useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { SelectField } from '../../widgets/fields.tsx';
import { PicturePalette } from '../../widgets/PicturePalette.tsx';
import { Section } from '../../widgets/Section.tsx';
import { Thumbnail } from '../levels/Thumbnail.tsx';
import { brushPrefab, choosePrefab, describeCopies, usePrefabBrush } from './actions.ts';
import { copyKind } from './kind.ts';
import './prefabs.css';

function buttonsFor(...commands: string[]): ReactNode {
  return commands.map((id) => <CommandButton key={id} command={`prefab.${id}`} />);
}

export function PrefabLibrary(): ReactNode {
  const prefabs = useStudio((state) => committedProject(state).prefabs);
  const { prefabId } = usePrefabBrush();
  const chosen = useStudio((state) => brushPrefab(state, prefabId)?.id);
  if (!prefabs?.length) {
    return (
      <Section title="Prefabs">
        <p className="muted">
          Select a room and what is in it, and keep them as a prefab. Every copy follows when you edit it.
        </p>
      </Section>
    );
  }
  const options = prefabs.map((prefab) => ({
    value: prefab.id,
    label: prefab.name,
    picture: <Thumbnail level={prefab} side={152} />,
  }));
  const choose = (id: string): void => {
    select([]);
    choosePrefab(id);
  };
  return (
    <Section title="Prefabs" actions={buttonsFor('edit', 'rename', 'duplicate', 'delete')}>
      <div className="prefab-library">
        <PicturePalette captioned label="Prefabs" value={chosen} options={options} onChange={choose} />
      </div>
    </Section>
  );
}

export function CopySection(): ReactNode {
  const selected = useSelected(copyKind);
  const prefabs = useStudio((state) => state.project.prefabs);
  const id = sharedValue(selected, ({ prefab }) => prefab);
  const copies = useStudio((state) => id && describeCopies(state, id));
  const isMissing = selected.some(({ prefab }) => !findPrefab({ prefabs }, prefab));
  return (
    <Section title="Prefab" actions={buttonsFor('rename', 'duplicate', 'delete')}>
      {isMissing && <p className="problem">Its prefab is no longer in the project.</p>}
      <SelectField
        label="Copy of"
        value={isMissing ? undefined : id}
        options={(prefabs ?? []).map((prefab) => ({ value: prefab.id, label: prefab.name }))}
        onChange={(prefab) => editSelected('Change prefab', copyKind, (copy) => ({ ...copy, prefab }))}
      />
      {copies && !isMissing && <p className="muted">It has {copies}.</p>}
      <div className="row">
        <CommandButton command="prefab.edit">Edit prefab</CommandButton>
        <CommandButton command="prefab.unlink">Unlink</CommandButton>
      </div>
    </Section>
  );
}

export function EditingBanner(): ReactNode {
  const name = useStudio((state) => openedPrefab(state)?.name);
  const copies = useStudio((state) => name !== undefined && describeCopies(state, state.levelId));
  if (name === undefined) return null;
  return (
    <section className="prefab-banner row" aria-label="Open prefab">
      <Component aria-hidden />
      <span className="grow truncate">
        Editing the prefab <b>{name}</b>, which has {copies}
      </span>
      <Button variant="primary" icon={Check} onClick={closePrefab}>
        Done
      </Button>
    </section>
  );
}
