import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { randomSeed } from '../../../core/editing/objects/shape-kind.ts';
import { seedOf, withTiling } from '../../../core/editing/tiles/rules.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { TilesetLayer } from '../../../core/project/schema/tileset.ts';
import { editLevel } from '../../state/history.ts';
import { committedLevel, useStudio, type StudioState } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { NumberField, SwitchField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';

export function ruledLayers(state: StudioState): TilesetLayer[] | undefined {
  return state.project.tilesets.find(({ id }) => id === committedLevel(state).tileset)?.layers;
}

function retile(label: string, changes: Level['tiling']): void {
  editLevel(label, (level) => withTiling(level, changes));
}

function toggled(list: string[], item: string, isOn: boolean): string[] {
  return isOn ? [...list, item] : list.filter((each) => each !== item);
}

/** What this level chooses within the rules that it shares. */
export function TilingSection(): ReactNode {
  const level = useStudio(committedLevel);
  const layers = (useStudio(ruledLayers) ?? []).filter(({ groups }) => groups.length > 0).reverse();
  const { seeds = [], groups = [], biomes = [] } = level.tiling ?? {};
  const everyGroup = layers.flatMap((layer) => layer.groups);
  const everyBiome = new Set([...everyGroup.flatMap((group) => group.biomes ?? []), ...biomes].sort());
  const reseed = ({ id, seed: own }: TilesetLayer, seed: number): void =>
    retile('Change tile seed', {
      seeds: [...seeds.filter(({ layer }) => layer !== id), ...(seed === own ? [] : [{ layer: id, seed }])],
    });
  if (layers.length === 0) return null;
  return (
    <Section title="Rules in this level">
      <div className="stack level-tiling">
        {layers.map((layer) => (
          <NumberField
            key={layer.id}
            label={`${layer.name} seed`}
            hint="Decides this layer’s variants and chances, in this level alone"
            integer
            value={seedOf(level, layer)}
            onChange={(seed) => reseed(layer, seed)}
            after={
              <IconButton icon={Dices} label={`Reroll ${layer.name}`} onClick={() => reseed(layer, randomSeed())} />
            }
          />
        ))}
        {everyGroup
          .filter(({ optional }) => optional)
          .map(({ id, name }) => (
            <SwitchField
              key={id}
              label={name}
              hint="An optional group of rules"
              value={groups.includes(id)}
              onChange={(isOn) => retile('Switch optional rules', { groups: toggled(groups, id, isOn) })}
            />
          ))}
        {Array.from(everyBiome, (biome) => (
          <SwitchField
            key={biome}
            label={`Biome ${biome}`}
            value={biomes.includes(biome)}
            onChange={(isOn) => retile('Change biomes', { biomes: toggled(biomes, biome, isOn) })}
          />
        ))}
      </div>
    </Section>
  );
}
