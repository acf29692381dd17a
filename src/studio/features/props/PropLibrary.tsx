import { Settings2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Sprite } from '../../../core/project/built-in-sprites.ts';
import { spritesOf, type SpriteOwner } from '../../../core/project/props.ts';
import { useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { PicturePalette, type PictureOption } from '../../widgets/PicturePalette.tsx';
import { Section } from '../../widgets/Section.tsx';
import { AddSprites } from './AddSprites.tsx';
import { changeBrush, propInHand, usePropBrush } from './prop-tool.ts';
import { SpritePicture } from './SpritePicture.tsx';
import { openSpritesDialog } from './SpritesDialog.tsx';

export function spriteOption(name: string): PictureOption {
  return { value: name, label: name, picture: <SpritePicture name={name} /> };
}

function matches({ name, group = '', keywords = '' }: Sprite, query: string): boolean {
  const text = `${name} ${group} ${keywords}`.toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** The project's own come first. */
export function spriteOptions(owner: SpriteOwner, query = ''): PictureOption[] {
  return spritesOf(owner)
    .filter((sprite) => matches(sprite, query))
    .sort((a, b) => Number(a.group !== undefined) - Number(b.group !== undefined))
    .map(({ name }) => spriteOption(name));
}

export function PropLibrary(): ReactNode {
  const sprites = useStudio(({ project }) => project.sprites);
  const chosen = propInHand(usePropBrush()).sprite;
  const [query, setQuery] = useState('');
  const options = spriteOptions({ sprites }, query);
  const choose = (sprite: string): void => changeBrush({ sprite });
  const takeNew = (sprite: string): void => {
    setQuery('');
    choose(sprite);
  };
  const edit = sprites && (
    <IconButton icon={Settings2} label="Your sprites…" onClick={() => openSpritesDialog(chosen)} />
  );
  return (
    <Section
      title="Props"
      actions={
        <div className="row">
          <AddSprites onAdded={takeNew} />
          {edit}
        </div>
      }
    >
      <input
        type="search"
        className="input"
        aria-label="Search props"
        placeholder="Search"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== 'Enter' || !options[0]) return;
          choose(options[0].value);
          currentTarget.blur();
        }}
      />
      <div className="prop-library">
        <PicturePalette captioned label="Prop library" value={chosen} options={options} onChange={choose} />
      </div>
      {options.length === 0 && <p className="muted">No prop matches. You can add your own, from pictures.</p>}
    </Section>
  );
}
