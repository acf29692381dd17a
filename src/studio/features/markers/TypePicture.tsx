import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { spritesOf } from '../../../core/project/props.ts';
import { useStudio } from '../../state/store.ts';
import { Field } from '../../widgets/fields.tsx';
import { PicturePicker } from '../../widgets/PicturePalette.tsx';
import { SpritePicture } from '../props/SpritePicture.tsx';

interface TypePictureProps {
  value: string | undefined;
  onChange: (sprite: string | undefined) => void;
}

/** It brings all the art with it, so it is loaded with the dialog. */
export default function TypePicture({ value = '', onChange }: TypePictureProps): ReactNode {
  const sprites = useStudio((state) => state.project.sprites);
  const options = [
    { value: '', label: 'None', picture: <Ban aria-hidden /> },
    ...spritesOf({ sprites }).map(({ name }) => ({ value: name, label: name, picture: <SpritePicture name={name} /> })),
  ];
  return (
    <Field label="Picture" hint="What its markers look like. Add your own with the Prop tool.">
      {(id) => (
        <PicturePicker
          id={id}
          label="Picture"
          value={value}
          options={options}
          onChange={(name) => onChange(name || undefined)}
        />
      )}
    </Field>
  );
}
