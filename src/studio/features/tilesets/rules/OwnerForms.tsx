// The settings of what holds rules: a group, and a layer.
import type { ReactNode } from 'react';
import { changeGroup, changeLayer, rehomePart, type RulePath } from '../../../../core/editing/tiles/rules.ts';
import { roundStored } from '../../../../core/project/create.ts';
import { checkedName } from '../../../../core/project/names.ts';
import { LIMITS } from '../../../../core/project/schema/limits.ts';
import type { RuleGroup, TilesetLayer } from '../../../../core/project/schema/tileset.ts';
import { groupRuns } from '../../../../core/scene/tiling/level-tiler.ts';
import { edit } from '../../../state/history.ts';
import { committedLevel, useStudio } from '../../../state/store.ts';
import {
  NumberField,
  SegmentedField,
  SelectField,
  SliderField,
  SwitchField,
  TextField,
} from '../../../widgets/fields.tsx';
import { optionsOf } from '../../../widgets/inputs.tsx';
import type { PaneProps } from '../parts/editor-state.ts';
import { PairField } from './PairField.tsx';
import { addAndChoose } from './part-actions.ts';

function layerOptions(layers: TilesetLayer[]): { value: string; label: string }[] {
  return layers.map(({ id, name }) => ({ value: id, label: name })).reverse();
}

export function GroupForm({ tileset, path, group }: PaneProps & { path: RulePath; group: RuleGroup }): ReactNode {
  const level = useStudio(committedLevel);
  const set = (changes: () => Partial<RuleGroup>): boolean =>
    edit('Change group', (project) => changeGroup(project, path, (now) => ({ ...now, ...changes() })));
  const setBiomes = (text: string): void => {
    const biomes = [...new Set(text.split(',').map((name) => name.trim()))].filter(Boolean);
    set(() => (biomes.length > 0 ? { biomes } : { biomes: undefined, allBiomes: undefined }));
  };
  return (
    <>
      <TextField
        label="Name"
        value={group.name}
        onChange={(typed) => set(() => ({ name: checkedName(typed, 'group') }))}
      />
      <SwitchField label="Active" value={group.active} onChange={(active) => set(() => ({ active }))} />
      <SwitchField
        label="Optional"
        hint="It runs only in levels that switch it on, in their inspector"
        value={group.optional}
        onChange={(optional) => set(() => ({ optional }))}
      />
      <TextField
        label="Biomes"
        hint="Names, with commas between. It runs only in levels that have them, in their inspector."
        placeholder="Everywhere"
        value={group.biomes?.join(', ') ?? ''}
        onChange={setBiomes}
      />
      {(group.biomes?.length ?? 0) > 1 && (
        <SegmentedField
          label="Needs"
          value={group.allBiomes ? 'all' : 'any'}
          options={optionsOf(['any', 'all'] as const)}
          onChange={(needs) => set(() => ({ allBiomes: needs === 'all' || undefined }))}
        />
      )}
      <SelectField
        label="Layer"
        value={path.layer}
        options={layerOptions(tileset.layers)}
        onChange={(layer) =>
          addAndChoose('Move group', (project) => rehomePart(project, path, { tileset: tileset.id, layer }))
        }
      />
      {!groupRuns(group, level) && <p className="muted">It does not run in “{level.name}”.</p>}
    </>
  );
}

export function LayerForm({ tileset, path, layer }: PaneProps & { path: RulePath; layer: TilesetLayer }): ReactNode {
  const set = (changes: () => Partial<TilesetLayer>): boolean =>
    edit('Change layer', (project) => changeLayer(project, path, (now) => ({ ...now, ...changes() })));
  const others = tileset.layers.filter((each) => each !== layer);
  return (
    <>
      <TextField
        label="Name"
        value={layer.name}
        onChange={(typed) => set(() => ({ name: checkedName(typed, 'layer', others) }))}
      />
      <SegmentedField
        label="Drawn"
        hint="Behind the player, or in front"
        value={layer.inFront ? 'inFront' : 'behind'}
        options={optionsOf(['behind', 'inFront'] as const)}
        onChange={(side) => set(() => ({ inFront: side === 'inFront' }))}
      />
      <SliderField
        label="Opacity"
        min={0}
        max={100}
        value={roundStored(layer.opacity * 100)}
        onChange={(percent) => set(() => ({ opacity: percent / 100 }))}
      />
      <PairField
        label="Offset"
        hint="In the level’s pixels"
        integer
        min={-LIMITS.sheetTile}
        max={LIMITS.sheetTile}
        value={layer.offset}
        onChange={(offset) => set(() => ({ offset }))}
      />
      <NumberField
        label="Seed"
        hint="For levels that have none of their own"
        integer
        value={layer.seed}
        onChange={(seed) => set(() => ({ seed }))}
      />
      <SelectField
        label="Yields to"
        hint="No rule runs in a cell where that layer has a tile"
        value={layer.killedBy ?? ''}
        options={[{ value: '', label: 'No layer' }, ...layerOptions(others)]}
        onChange={(id) => set(() => ({ killedBy: id || undefined }))}
      />
    </>
  );
}
