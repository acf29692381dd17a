import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { rescaled, showing } from '../../../core/editing/placements/edits.ts';
import { keptModel } from '../../../core/generators/kit/kept.ts';
import { findSource, scaleOf, type Source } from '../../../core/generators/placing/sources.ts';
import { towerGenerator } from '../../../core/generators/tower/tower.ts';
import { roundStored } from '../../../core/project/create.ts';
import { ENTRANCES, type Placement } from '../../../core/project/schema/placement.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { SelectField, SliderField, SwitchField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';
import { choose } from '../generators/kept.ts';
import { placedKind } from './kind.ts';

function setOnSelected(label: string, values: Partial<Placement>): void {
  editSelected(label, placedKind, (placement) => ({ ...placement, ...values }));
}

function openSource({ generator, kept }: Source): void {
  choose(generator, kept.id);
  useStudio.setState({ tabId: generator.id });
}

function StoreyFields({ selected, floors }: { selected: Placement[]; floors: number }): ReactNode {
  return (
    <>
      <SliderField
        label="Floor"
        integer
        min={1}
        max={floors}
        value={sharedValue(selected, ({ floor }) => Math.min(floor, floors))}
        onChange={(floor) => setOnSelected('Change floor', { floor })}
      />
      <SelectField
        label="Entrance"
        options={optionsOf(ENTRANCES)}
        value={sharedValue(selected, ({ entrance }) => entrance)}
        onChange={(entrance) => setOnSelected('Change entrance', { entrance })}
      />
    </>
  );
}

export function PlacementSection(): ReactNode {
  const selected = useSelected(placedKind);
  const project = useStudio((state) => state.project);
  const view = useStudio((state) => currentLevel(state).view);
  const sourceOf = (placement: Placement): Source | undefined => findSource(project, placement.source, view);
  const source = sharedValue(selected, sourceOf);
  const choices = [...project.cities, ...project.towers].map(({ id, name }) => ({ value: id, label: name }));

  return (
    <Section title={source?.generator.title ?? 'Cities and towers'}>
      {!selected.every(sourceOf) && <p className="problem">Its city or tower is no longer in the project.</p>}
      <SelectField
        label="Shows"
        options={choices}
        value={source?.kept.id}
        onChange={(id) => {
          const next = findSource(project, id, view)!;
          editSelected('Change what is placed', placedKind, (each) => showing(each, next, view));
        }}
      />
      {source && (
        <SliderField
          label="Scale"
          min={0.05}
          max={2}
          typedMax={64}
          step={0.05}
          value={sharedValue(selected, (each) => roundStored(scaleOf(source, each)))}
          onChange={(scale) => editSelected('Change scale', placedKind, (each) => rescaled(each, source, view, scale))}
        />
      )}
      {source?.generator === towerGenerator && view === 'top' && (
        <StoreyFields selected={selected} floors={keptModel(towerGenerator, source.kept).floors} />
      )}
      <SwitchField
        label="Clearing"
        hint="Opens the rock around it, under whatever is drawn there"
        value={sharedValue(selected, ({ clearing }) => clearing)}
        onChange={(clearing) => setOnSelected('Change clearing', { clearing })}
      />
      <div className="row">
        {source && (
          <Button className="grow" icon={Sprout} onClick={() => openSource(source)}>
            Edit {source.generator.id}
          </Button>
        )}
        <CommandButton className="grow" command="placed.toShapes">
          Turn into shapes
        </CommandButton>
      </div>
      {source?.generator === towerGenerator && view === 'top' && (
        <CommandButton command="placed.toLevels">Turn into levels</CommandButton>
      )}
    </Section>
  );
}
