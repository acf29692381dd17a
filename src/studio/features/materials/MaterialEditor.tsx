import { Image, Plus, RotateCcw, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  declareMaterial,
  deleteMaterial,
  isBuiltInMaterial,
  isOwnMaterial,
  renameMaterial,
  replaceMaterial,
} from '../../../core/editing/structure/material-edits.ts';
import { describeUses, materialUses } from '../../../core/editing/structure/material-uses.ts';
import { materialsOf } from '../../../core/project/materials.ts';
import { BEHAVIOURS, PLAIN_BEHAVIOURS, type Behaviour, type Material } from '../../../core/project/schema/material.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { edit } from '../../state/history.ts';
import { notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { ColorField, Field, SelectField, TextField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { pickPictureFor } from './pick-picture.ts';
import { Swatch } from './Swatch.tsx';

const OVERCOME = 'A player with this ability finds it plain ground.';

/** What each behaviour does, and what an ability changes in those that one does. */
const MEANINGS: Record<Behaviour, { does: string; needs?: string }> = {
  solid: { does: 'It blocks the player, and shows only in rock.', needs: OVERCOME },
  ground: { does: 'It is walked on. From the side it is the wall behind the air.' },
  liquid: { does: 'It is waded from the top, and swum from the side.', needs: 'Without this ability it is a hazard.' },
  hazard: { does: 'It sends the player back to where they entered the level.', needs: OVERCOME },
  pit: { does: 'It cannot be crossed. From the side it is air.', needs: OVERCOME },
  platform: { does: 'From the side it is stood on, jumped up through, and dropped through with Down.' },
  ladder: { does: 'From the side it is climbed, and its top is a platform.' },
};

function usage(project: Project, name: string): string {
  const uses = materialUses(project).get(name);
  return uses ? `Used by ${describeUses(uses)}.` : 'No shape or tile names it.';
}

export function MaterialEditor({ material }: { material: Material }): ReactNode {
  const project = useStudio((state) => state.project);
  const { name, behaviour, color, needs, picture } = material;
  const isBuiltIn = isBuiltInMaterial(name);
  const meaning = MEANINGS[behaviour];
  const changed = (changes: Partial<Material>) => (before: Project) => declareMaterial(before, name, changes);
  const removal = isBuiltIn ? 'Reset material' : 'Delete material';
  const remove = (
    <IconButton
      icon={isBuiltIn ? RotateCcw : Trash2}
      label={removal}
      disabled={!isOwnMaterial(project, name)}
      onClick={() => editOrAsk(removal, (before) => deleteMaterial(before, name))}
    />
  );
  return (
    <>
      <TextField
        label="Name"
        name="material"
        disabled={isBuiltIn}
        value={name}
        onChange={(typed) => edit('Rename material', (before) => renameMaterial(before, name, typed))}
        after={remove}
      />
      <p className="muted field-note">
        {usage(project, name)} {isBuiltIn && 'It is built in: this project can change it, but not its name.'}
      </p>
      <SelectField
        label="Behaviour"
        disabled={PLAIN_BEHAVIOURS.has(name)}
        options={optionsOf(BEHAVIOURS)}
        value={behaviour}
        onChange={(chosen) => editOrAsk('Change behaviour', changed({ behaviour: chosen }))}
      />
      <p className="muted field-note">{meaning.does}</p>
      {meaning.needs && (
        <>
          <TextField
            label="Needs"
            placeholder="No ability"
            value={needs ?? ''}
            onChange={(typed) => edit('Change what a material needs', changed({ needs: typed.trim() || undefined }))}
          />
          <p className="muted field-note">{meaning.needs} Nothing in Play grants one yet.</p>
        </>
      )}
      <ColorField
        label="Colour"
        value={color}
        onChange={(chosen) => edit('Change material colour', changed({ color: chosen }))}
      />
      <Field label="Picture" hint="It is repeated over the material, at the level’s tile size.">
        {() => (
          <>
            <Button icon={Image} onClick={() => pickPictureFor(name).catch(notifyError)}>
              {picture ? 'Replace picture…' : 'Choose picture…'}
            </Button>
            {picture && (
              <IconButton
                icon={X}
                label="Remove picture"
                onClick={() => edit('Remove material picture', changed({ picture: undefined }))}
              />
            )}
          </>
        )}
      </Field>
      <span className="palette-picture material-preview">
        <Swatch material={material} />
      </span>
    </>
  );
}

/** For a name that is in use and that the project lacks. */
export function LackingEditor({ name, onReplace }: { name: string; onReplace: (by: string) => void }): ReactNode {
  const project = useStudio((state) => state.project);
  const uses = materialUses(project).get(name);
  const isRock =
    uses?.has('lining') ||
    uses
      ?.get('shape')
      ?.values()
      .every((shape) => 'role' in shape && shape.role === 'wall');
  const add = (): boolean =>
    edit('Add material', (before) => declareMaterial(before, name, { behaviour: isRock ? 'solid' : 'ground' }));
  const replace = (by: string): void => {
    if (edit('Replace material', (before) => replaceMaterial(before, name, by))) onReplace(by);
  };
  return (
    <>
      <p className="problem">The project has no material “{name}”.</p>
      <p className="muted">{usage(project, name)} What is painted with it is magenta, and stops the player.</p>
      <div className="row">
        <Button icon={Plus} onClick={add}>
          Add it to the project
        </Button>
        <span className="muted">or put another in its place everywhere:</span>
      </div>
      <div className="replacements">
        {materialsOf(project).map((each) => (
          <Button key={each.name} variant="quiet" onClick={() => replace(each.name)}>
            <span className="palette-picture">
              <Swatch material={each} />
            </span>
            <span className="truncate">{each.name}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
