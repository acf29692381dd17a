import { RefreshCw, Trash2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { changeTileset, deleteTileset, renameTileset } from '../../../core/editing/structure/tilesets.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { TILESET_LAYOUTS } from '../../../core/scene/tiling/layouts.ts';
import { PALETTES, type Palette } from '../../../core/scene/tiling/palettes.ts';
import { edit, editLevel } from '../../state/history.ts';
import { notifyError } from '../../state/notify.ts';
import { committedLevel, useStudio } from '../../state/store.ts';
import { BitmapCanvas } from '../../widgets/BitmapCanvas.tsx';
import { Button, CommandButton, IconButton } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { SelectField, TextField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { chooseTileset, pickNewPicture } from './actions.ts';
import { useTilesetFacts } from './facts.ts';
import './tilesets.css';

const SWATCH_CAVE = 'M7 15c0-6 6-9 11-7s5 4 10 2 10 3 8 9-1 10-8 9-6-4-11-1S7 22 7 15Z';

function PaletteSwatch({ palette: { rock, floor } }: { palette: Palette }): ReactNode {
  return (
    <svg viewBox="0 0 44 36" aria-hidden style={{ background: rock[1] }}>
      <path d={SWATCH_CAVE} fill={floor[3]} stroke={rock[3]} strokeWidth={5} paintOrder="stroke" />
    </svg>
  );
}

function CustomSwatch({ tileset }: { tileset: CustomTileset }): ReactNode {
  return <BitmapCanvas bitmap={useTilesetFacts(tileset).sample} />;
}

function CustomSettings({ tileset }: { tileset: CustomTileset }): ReactNode {
  const { id, name, layout = '' } = tileset;
  const { layouts, tileSize, problem } = useTilesetFacts(tileset);
  const levelTileSize = useStudio((state) => committedLevel(state).tileSize);
  const buttons = (
    <>
      <IconButton
        icon={RefreshCw}
        label="Replace the tileset’s picture…"
        onClick={() => pickNewPicture(tileset).catch(notifyError)}
      />
      <IconButton
        icon={Trash2}
        label="Delete tileset"
        onClick={() => editOrAsk('Delete tileset', (project) => deleteTileset(project, id))}
      />
    </>
  );
  return (
    <div className="stack custom-tileset">
      <TextField
        label="Name"
        aria-label="Tileset name"
        value={name}
        after={buttons}
        onChange={(typed) => edit('Rename tileset', (project) => renameTileset(project, id, typed))}
      />
      <SelectField
        label="Layout"
        hint="Where the picture keeps each tile"
        value={layout}
        options={TILESET_LAYOUTS.filter((each) => layouts?.includes(each.id) ?? true).map((each) => ({
          value: each.id,
          label: each.name,
        }))}
        onChange={(next) => edit('Change layout', (project) => changeTileset(project, id, { layout: next }))}
      />
      {problem && <p className="problem">{problem}</p>}
      {tileSize !== undefined && tileSize !== levelTileSize && (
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
  const actions = ['tileset.add', 'tileset.template'].map((id) => <CommandButton key={id} command={id} />);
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
