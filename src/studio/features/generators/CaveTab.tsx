import { Pickaxe } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Generator, Recipe } from '../../../core/generators/kit/generator.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { notifyError } from '../../state/notify.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Segmented } from '../../widgets/Segmented.tsx';
import { addGenerated, type Destination } from './add-cave.ts';
import { QueuedPicture } from './Pictures.tsx';
import { Preview } from './Preview.tsx';
import { SeedField, SeedStrip } from './SeedPicker.tsx';
import { FIRST_SEED } from './seeds.ts';
import { SettingsForm, withPins, type OnPin } from './SettingsForm.tsx';
import './generators.css';

const DESTINATIONS = [
  { value: 'level', label: 'New level' },
  { value: 'layer', label: 'New layer' },
] as const;

const SIZE = ['width', 'height'];
const FIRST_RECIPE: Recipe = { seed: FIRST_SEED };

// A project keeps a cave's shapes and not its seed, so these are the pane's own.
const useRecipes = create<Partial<Record<string, Recipe>>>(() => ({}));
const useDestination = create<Destination>(() => 'level');

export function CaveTab({ generator }: { generator: Generator<Level> }): ReactNode {
  const { id } = generator;
  const own = useRecipes((recipes) => recipes[id] ?? FIRST_RECIPE);
  const into = useDestination();
  const [width, height] = useStudio(useShallow((state) => [currentLevel(state).width, currentLevel(state).height]));
  const [busy, setBusy] = useState(false);
  const levelSize = into === 'layer' ? { width, height } : {};
  const recipe: Recipe = { ...own, ...levelSize };
  const { outcomes } = generator.plan(recipe);
  const misfit = Object.keys(levelSize).find((key) => outcomes[key]!.problem);

  const onPin = useCallback<OnPin>(
    (_label, pins) => useRecipes.setState((recipes) => ({ [id]: withPins(recipes[id] ?? FIRST_RECIPE, pins) })),
    [id],
  );
  const generate = (): void => {
    if (busy) return;
    setBusy(true);
    addGenerated(generator, recipe, into)
      .catch(notifyError)
      .finally(() => setBusy(false));
  };
  const seedProps = { generatorId: id, trailId: id, recipe, onPin };
  return (
    <div className={`generator of-${id}`}>
      <div className="generator-head">
        <Preview>
          <QueuedPicture queue="preview" generatorId={id} recipe={recipe} />
        </Preview>
        <SeedField {...seedProps} />
      </div>
      <div className="section">
        <SeedStrip {...seedProps} />
        <div className="row">
          <Segmented
            label="Where it goes"
            value={into}
            options={DESTINATIONS}
            onChange={(next) => useDestination.setState(next, true)}
          />
          <Button variant="primary" className="grow" icon={Pickaxe} disabled={Boolean(misfit)} onClick={generate}>
            {busy ? 'Digging…' : 'Generate'}
          </Button>
        </div>
        {misfit && (
          <output className="problem">
            The level’s {misfit} {outcomes[misfit]!.problem}.
          </output>
        )}
      </div>
      <SettingsForm generator={generator} recipe={recipe} fixed={into === 'layer' ? SIZE : undefined} onPin={onPin} />
    </div>
  );
}
