import { ChevronLeft, ChevronRight, Dices, RefreshCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Recipe } from '../../core/generators/generator.ts';
import { IconButton } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Tooltip } from '../ui/Tooltip.tsx';
import { QueuedPicture } from './Pictures.tsx';
import { leaveSeed, NO_TRAIL, randomSeed, stepAlongTrail, useTrails, type Trail } from './seeds.ts';

interface SeedProps {
  generatorId: string;
  recipe: Recipe;
  onSeed: (seed: string) => void;
}

function tryNewSeed({ generatorId, recipe, onSeed }: SeedProps, seed: string): void {
  if (seed === recipe.seed) return;
  leaveSeed(generatorId, recipe.seed);
  onSeed(seed);
}

export function SeedField(props: SeedProps): ReactNode {
  const { generatorId, recipe, onSeed } = props;
  const trail = useTrails((trails) => trails[generatorId] ?? NO_TRAIL);
  // A run of typing is one seed on the trail, not one for each letter.
  const typing = useRef(false);
  const step = (way: keyof Trail): void => onSeed(stepAlongTrail(generatorId, recipe.seed, way));
  const buttons = (
    <div className="seed-buttons">
      <IconButton icon={ChevronLeft} label="Back" disabled={trail.back.length === 0} onClick={() => step('back')} />
      <IconButton
        icon={ChevronRight}
        label="Forward"
        disabled={trail.forward.length === 0}
        onClick={() => step('forward')}
      />
      <IconButton icon={Dices} label="Roll the dice" onClick={() => tryNewSeed(props, randomSeed())} />
    </div>
  );
  return (
    <TextField
      live
      label="Seed"
      placeholder="Any text"
      value={recipe.seed}
      after={buttons}
      onChange={(seed) => {
        if (typing.current) onSeed(seed);
        else tryNewSeed(props, seed);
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

/** Other seeds, with the same pinned settings. */
export function SeedStrip(props: SeedProps): ReactNode {
  const { generatorId, recipe } = props;
  const [offers, setOffers] = useState(newOffers);
  return (
    <div className="seed-strip">
      {offers.map((seed, index) => (
        <Tooltip key={index} text={seed}>
          <button
            type="button"
            className="offer"
            aria-label={`Try ${seed}`}
            aria-pressed={seed === recipe.seed}
            onClick={() => tryNewSeed(props, seed)}
          >
            <QueuedPicture queue="thumbnail" generatorId={generatorId} recipe={{ ...recipe, seed }} />
          </button>
        </Tooltip>
      ))}
      <IconButton icon={RefreshCw} label="Show others" onClick={() => setOffers(newOffers())} />
    </div>
  );
}
