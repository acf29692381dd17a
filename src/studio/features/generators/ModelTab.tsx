import { GripVertical } from 'lucide-react';
import { useCallback, useMemo, type ComponentType, type ReactNode } from 'react';
import { keptModel, recipeOf } from '../../../core/generators/kit/kept.ts';
import type { ModelGenerator } from '../../../core/generators/kit/model.ts';
import { Button } from '../../widgets/Button.tsx';
import { ExportMenu } from './ExportMenu.tsx';
import { editShown, useKept } from './kept.ts';
import { KeptPicker } from './KeptPicker.tsx';
import { DrawnPicture } from './Pictures.tsx';
import { dragToPlace, placeShown } from './place.ts';
import { Preview } from './Preview.tsx';
import { SeedField, SeedStrip } from './SeedPicker.tsx';
import { SettingsForm, withPins, type OnPin } from './SettingsForm.tsx';
import { TowerFloors, TowerPreview } from './TowerViews.tsx';
import './generators.css';

type View = ComponentType<{ model: never }>;

/** By generator. Without these, a tab shows the model's drawing. */
const VIEWS: Partial<Record<string, { Picture: View; Details: View }>> = {
  tower: { Picture: TowerPreview, Details: TowerFloors },
};

function Drawn({ generator, model }: { generator: ModelGenerator; model: unknown }): ReactNode {
  return <DrawnPicture drawing={useMemo(() => generator.draw(model), [generator, model])} />;
}

export function ModelTab({ generator }: { generator: ModelGenerator }): ReactNode {
  const { shown } = useKept(generator);
  const recipe = recipeOf(generator, shown);
  const model = keptModel(generator, shown) as never;
  const onPin = useCallback<OnPin>(
    (label, pins) => editShown(generator, label, (kept) => withPins(kept, pins)),
    [generator],
  );
  const seedProps = { generatorId: generator.id, trailId: shown.id, recipe, onPin };
  const views = VIEWS[generator.id];
  return (
    <div className={`generator of-${generator.id}`}>
      <div className="generator-head">
        {views ? (
          <Preview>
            <views.Picture model={model} />
          </Preview>
        ) : (
          <Preview {...dragToPlace(generator)}>
            <Drawn generator={generator} model={model} />
          </Preview>
        )}
        <SeedField {...seedProps} />
      </div>
      <div className="section">
        <SeedStrip {...seedProps} />
        {views && <views.Details model={model} />}
        <KeptPicker generator={generator} />
        <div className="row">
          <Button
            variant="primary"
            className="grow"
            icon={GripVertical}
            title="Click, or drag onto the level"
            onClick={() => placeShown(generator)}
            {...dragToPlace(generator)}
          >
            Place in level
          </Button>
          <ExportMenu generator={generator} />
        </div>
      </div>
      <SettingsForm generator={generator} recipe={recipe} onPin={onPin} />
    </div>
  );
}
