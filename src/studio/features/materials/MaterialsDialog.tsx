import { useEffect, useState, type ReactNode } from 'react';
import { declareMaterial } from '../../../core/editing/structure/material-edits.ts';
import { lackingMaterials } from '../../../core/editing/structure/material-uses.ts';
import { materialNamed, materialsOf } from '../../../core/project/materials.ts';
import { freeName } from '../../../core/project/names.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { CatalogueDialog } from '../../widgets/CatalogueDialog.tsx';
import { openDialog } from '../../widgets/Dialog.tsx';
import { optionFor } from './choices.tsx';
import { LackingEditor, MaterialEditor } from './MaterialEditor.tsx';
import './materials.css';

const NEW_COLORS = ['#9b6fc4', '#4fb3a0', '#c9747f', '#a5b545', '#d9a066'];

function namesIn(project: Project): string[] {
  return [...materialsOf(project).map(({ name }) => name), ...lackingMaterials(project)];
}

function MaterialsDialog({ first, close }: { first?: string; close: (shown: string) => void }): ReactNode {
  const project = useStudio((state) => state.project);
  const names = namesIn(project);
  const [wanted, choose] = useState(first);
  const chosen = names.find((name) => name === wanted) ?? names[0]!;
  const material = materialNamed(project, chosen);

  // When the chosen name goes, by a rename, a delete or an undo, what takes its place in the list is shown.
  useEffect(
    () =>
      useStudio.subscribe((now, before) => {
        if (now.project === before.project) return;
        const [old, fresh] = [namesIn(before.project), namesIn(now.project)];
        if (!fresh.includes(chosen)) choose(fresh[old.indexOf(chosen)] ?? fresh.at(-1));
      }),
    [chosen],
  );

  const add = (): void => {
    const name = freeName(
      'material',
      names.map((each) => ({ name: each })),
    );
    const color = NEW_COLORS[(project.materials?.length ?? 0) % NEW_COLORS.length]!;
    if (edit('Add material', (before) => declareMaterial(before, name, { color }))) choose(name);
  };
  const entries = names.map((name) => {
    const option = optionFor(project, name);
    return { ...option, picture: <span className="palette-picture">{option.picture}</span> };
  });
  return (
    <CatalogueDialog
      title="Materials"
      listLabel="Materials"
      entries={entries}
      value={chosen}
      onChange={choose}
      add={{ label: 'Add material', run: add }}
      onClose={() => close(chosen)}
    >
      {material ? <MaterialEditor material={material} /> : <LackingEditor name={chosen} onReplace={choose} />}
    </CatalogueDialog>
  );
}

/** `onClosed` gets the name that was shown last. */
export function openMaterialsDialog(first?: string, onClosed?: (shown: string) => void): void {
  openDialog((close) => (
    <MaterialsDialog
      first={first}
      close={(shown) => {
        close();
        onClosed?.(shown);
      }}
    />
  ));
}
