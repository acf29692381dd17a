import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { bringIn, placeAt, planeOf, withPlaces, worldNames, type Place } from '../../../core/editing/world/places.ts';
import { checkedName } from '../../../core/project/names.ts';
import { edit } from '../../state/history.ts';
import { committedLevel, committedProject, useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { NumberField, SelectField } from '../../widgets/fields.tsx';
import type { Option } from '../../widgets/inputs.tsx';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { Section } from '../../widgets/Section.tsx';

export function worldOption(name: string): Option<string> {
  return { value: name, label: name || 'Main world' };
}

/** The open level's place. */
export function WorldSection(): ReactNode {
  const [{ levels }, level] = [useStudio(committedProject), useStudio(committedLevel)];
  const [{ id, world }, plane] = [level, planeOf(level)];
  if (!world || !plane) return null;
  const setPlace = (label: string, place?: Place): boolean =>
    edit(label, (project) => withPlaces(project, new Map([[id, place]])));
  const names = worldNames(levels);
  const moveToNew = (typed: string): boolean =>
    edit('Move to a new world', (project) => {
      const others = names.map((name) => ({ name }));
      return bringIn(project, [level], { name: checkedName(typed, 'world', others), depth: 0 });
    });
  const askForWorld = (): void =>
    askForName({ title: 'Move to a new world', name: '', action: 'Move', rename: moveToNew });
  return (
    <Section
      key={id}
      title="Place in the world"
      actions={<IconButton icon={X} label="Take out of the world" onClick={() => setPlace('Take out of the world')} />}
    >
      <div className="pair">
        <NumberField
          label="X"
          aria-label="World X"
          integer
          value={world.x}
          onChange={(x) => setPlace('Move level', placeAt([x, world.y], plane))}
        />
        <NumberField
          label="Y"
          aria-label="World Y"
          integer
          value={world.y}
          onChange={(y) => setPlace('Move level', placeAt([world.x, y], plane))}
        />
      </div>
      <NumberField
        label="Depth"
        hint="Levels are joined only at one depth. A greater one lies above."
        integer
        value={world.depth}
        onChange={(depth) => setPlace('Change depth', { ...world, depth })}
      />
      <SelectField
        label="World"
        after={<IconButton icon={Plus} label="Move to a new world…" onClick={askForWorld} />}
        value={plane.name}
        options={names.map(worldOption)}
        onChange={(name) => edit('Move to another world', (project) => bringIn(project, [level], { ...plane, name }))}
      />
    </Section>
  );
}
