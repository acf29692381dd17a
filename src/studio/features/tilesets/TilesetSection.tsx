import { Trash2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { deleteTileset, renameTileset } from '../../../core/editing/structure/tilesets.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { PALETTES, type Palette } from '../../../core/scene/tiling/palettes.ts';
import { edit, editLevel } from '../../state/history.ts';
import { committedLevel, useStudio } from '../../state/store.ts';
import { Button, CommandButton, IconButton } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { TextField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { chooseTileset } from './actions.tsx';
import { Sample } from './parts/Sample.tsx';
import './tilesets.css';

const SWATCH_CAVE = 'M7 15c0-6 6-9 11-7s5 4 10 2 10 3 8 9-1 10-8 9-6-4-11-1S7 22 7 15Z';

function PaletteSwatch({ palette: { rock, floor } }: { palette: Palette }): ReactNode {
  return (
    <svg viewBox="0 0 44 36" aria-hidden style={{ background: rock[1] }}>
      <path d={SWATCH_CAVE} fill={floor[3]} stroke={rock[3]} strokeWidth={5} paintOrder="stroke" />
    </svg>
  );
}

const SWATCH_PATTERN = ['######', '#....#', '#.#..#', '#...##', '######'];

function CustomSwatch({ tileset }: { tileset: CustomTileset }): ReactNode {
  const project = useStudio(
    useShallow(({ project: { sheets, pictures, materials } }) => ({ sheets, pictures, materials })),
  );
  return <Sample project={project} tileset={tileset} pattern={SWATCH_PATTERN} isSwatch />;
}

function CustomSettings({ tileset }: { tileset: CustomTileset }): ReactNode {
  const { id, name } = tileset;
  const sheetId = tileset.layers
    ?.flatMap(({ groups }) => groups)
    .map(({ terrain, rules }) => (terrain ?? rules?.[0])?.sheet)[0];
  const tileSize = useStudio(({ project }) => project.sheets?.find((sheet) => sheet.id === sheetId)?.cellSize);
  const levelTileSize = useStudio((state) => committedLevel(state).tileSize);
  const remove = (): void => editOrAsk('Delete tileset', (project) => deleteTileset(project, id));
  return (
    <div className="stack custom-tileset">
      <TextField
        label="Name"
        aria-label="Tileset name"
        value={name}
        after={<IconButton icon={Trash2} label="Delete tileset" onClick={remove} />}
        onChange={(typed) => edit('Rename tileset', (project) => renameTileset(project, id, typed))}
      />
      {tileSize !== undefined && tileSize !== levelTileSize && tileSize <= LIMITS.tileSize && (
        <div className="row">
          <p className="muted grow">Its tiles are scaled to {levelTileSize} px.</p>
          <Button onClick={() => editLevel('Change tile size', (level) => ({ ...level, tileSize }))}>
            Use {tileSize} px
          </Button>
        </div>
      )}
    </div>
  );
}

export function TilesetSection(): ReactNode {
  const tilesets = useStudio(({ project }) => project.tilesets);
  const chosenId = useStudio((state) => committedLevel(state).tileset);
  const custom = tilesets.find(({ id }) => id === chosenId);
  const chosen = custom ?? PALETTES.find(({ id }) => id === chosenId);
  const choice = ({ id, name }: Palette | CustomTileset, swatch: ReactNode): ReactNode => (
    <Tooltip key={id} text={name}>
      <RadioGroup.Item value={id} aria-label={name}>
        {swatch}
      </RadioGroup.Item>
    </Tooltip>
  );
  const actions = ['tileset.add', 'tileset.edit', 'tileset.template'].map((id) => (
    <CommandButton key={id} command={id} />
  ));
  return (
    <Section title="Tileset" actions={actions}>
      <RadioGroup.Root className="swatches" aria-label="Tileset" value={chosenId} onValueChange={chooseTileset}>
        {PALETTES.map((palette) => choice(palette, <PaletteSwatch palette={palette} />))}
        {tilesets.map((tileset) => choice(tileset, <CustomSwatch tileset={tileset} />))}
      </RadioGroup.Root>
      {!chosen && <p className="problem">The project has no tileset “{chosenId}”. Choose another.</p>}
      {custom && <CustomSettings key={custom.id} tileset={custom} />}
    </Section>
  );
}
