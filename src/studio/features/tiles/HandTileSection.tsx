import type { ReactNode } from 'react';
import { handTileKind } from '../../../core/editing/tiles/hand-tile-kind.ts';
import { counted } from '../../../core/project/names.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { SelectField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { useLayerOptions } from './tile-brush.ts';

export function HandTileSection(): ReactNode {
  const tiles = useSelected(handTileKind);
  return (
    <Section title={counted(tiles.length, 'hand tile')}>
      <SelectField
        label="Tile layer"
        value={sharedValue(tiles, ({ layer }) => layer)}
        options={useLayerOptions()}
        onChange={(layer) => editSelected('Change tile layer', handTileKind, (tile) => ({ ...tile, layer }))}
      />
    </Section>
  );
}
