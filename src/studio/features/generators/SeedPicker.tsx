import { ChevronLeft, ChevronRight, Dices, RefreshCw } from 'lucide-react';
import { memo, useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Recipe } from '../../../core/generators/kit/generator.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { TextField } from '../../widgets/fields.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { QueuedPicture } from './Pictures.tsx';
import { leaveSeed, NO_TRAIL, randomSeed, stepAlongTrail, useTrails, type Trail } from './seeds.ts';
import type { OnPin } from './SettingsForm.tsx';
import { useStableRecipe } from './stable-recipe.ts';

interface SeedProps {
  generatorId: string;
  /** Whose seeds these are, for Back and Forward. */
  trailId: string;
  recipe: Recipe;
  onPin: OnPin;
}

/** Sets the seed that `next` gives for the present one. */
type ChangeSeed = (next: (seed: string) => string) => void;

/** It stays the same function while the seed changes, so that typing renders no button again. */
function useChangeSeed({ recipe: { seed }, onPin }: SeedProps): ChangeSeed {
  const present = useRef(seed);
  useLayoutEffect(() => void (present.current = seed), [seed]);
  return useCallback((next) => onPin('Change seed', { seed: next(present.current) }), [onPin]);
}

interface ControlProps {
  trailId: string;
  changeSeed: ChangeSeed;
}

function tryNewSeed({ trailId, changeSeed }: ControlProps, seed: string): void {
  changeSeed((present) => {
    if (seed !== present) leaveSeed(trailId, present);
    return seed;
  });
}

const SeedButtons = memo(function SeedButtons(props: ControlProps): ReactNode {
  const { trailId, changeSeed } = props;
  const { back, forward } = useTrails((trails) => trails[trailId] ?? NO_TRAIL);
  const step = (way: keyof Trail): void => changeSeed((seed) => stepAlongTrail(trailId, seed, way));
  return (
    <div className="seed-buttons">
      <IconButton icon={ChevronLeft} label="Back" disabled={back.length === 0} onClick={() => step('back')} />
      <IconButton icon={ChevronRight} label="Forward" disabled={forward.length === 0} onClick={() => step('forward')} />
      <IconButton icon={Dices} label="Roll the dice" onClick={() => tryNewSeed(props, randomSeed())} />
    </div>
  );
});

export function SeedField(props: SeedProps): ReactNode {
  const control = { trailId: props.trailId, changeSeed: useChangeSeed(props) };
  // A run of typing is one seed on the trail, not one for each letter.
  const typing = useRef(false);
  return (
    <TextField
      live
      label="Seed"
      placeholder="Any text"
      value={props.recipe.seed}
      after={<SeedButtons {...control} />}
      onChange={(seed) => {
        if (typing.current) control.changeSeed(() => seed);
        else tryNewSeed(control, seed);
        typing.current = true;
      }}
      onBlur={() => (typing.current = false)}
      onKeyDown={({ key }) => key === 'Enter' && (typing.current = false)}
    />
  );
}

const OFFERS = 4;

function newOffers(): string[] {
  const offers = new Set<string>();
  while (offers.size < OFFERS) offers.add(randomSeed());
  return [...offers];
}

interface OffersProps extends ControlProps {
  generatorId: string;
  settings: Recipe;
  offers: string[];
  chosen: string | undefined;
  onRefresh: (offers: string[]) => void;
}

const Offers = memo(function Offers({ settings, offers, chosen, onRefresh, ...control }: OffersProps): ReactNode {
  return (
    <div className="seed-strip">
      {offers.map((seed, index) => (
        <Tooltip key={index} text={seed}>
          <button
            type="button"
            className="offer"
            aria-label={`Try ${seed}`}
            aria-pressed={seed === chosen}
            onClick={() => tryNewSeed(control, seed)}
          >
            <QueuedPicture queue="thumbnail" generatorId={control.generatorId} recipe={{ ...settings, seed }} />
          </button>
        </Tooltip>
      ))}
      <IconButton icon={RefreshCw} label="Show others" onClick={() => onRefresh(newOffers())} />
    </div>
  );
});

/** Other seeds, with the same pinned settings. */
export function SeedStrip(props: SeedProps): ReactNode {
  const { generatorId, trailId, recipe } = props;
  const [offers, setOffers] = useState(newOffers);
  return (
    <Offers
      {...{ generatorId, trailId, offers }}
      changeSeed={useChangeSeed(props)}
      settings={useStableRecipe({ ...recipe, seed: '' })}
      chosen={offers.find((seed) => seed === recipe.seed)}
      onRefresh={setOffers}
    />
  );
}
