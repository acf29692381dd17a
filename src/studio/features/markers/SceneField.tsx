import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { TextField } from '../../widgets/fields.tsx';

interface SceneFieldProps {
  value: string | undefined;
  onChange: (scene: string | undefined) => boolean;
}

/** A path that is typed without res:// is taken from the game's root too. */
function scenePath(typed: string): string | undefined {
  const path = typed.trim();
  return path === '' ? undefined : path.includes('://') ? path : `res://${path.replace(/^\/+/, '')}`;
}

export function SceneField({ value = '', onChange }: SceneFieldProps): ReactNode {
  const { godot } = host;
  async function pick(): Promise<void> {
    const scene = await godot!.pickScene();
    if (scene) onChange(scene);
  }
  return (
    <TextField
      label="Godot scene"
      hint="Instanced at each marker of this type, such as res://enemies/bat.tscn."
      value={value}
      onChange={(typed) => onChange(scenePath(typed))}
      after={godot && <IconButton icon={FolderOpen} label="Pick a scene" onClick={() => pick().catch(notifyError)} />}
    />
  );
}
