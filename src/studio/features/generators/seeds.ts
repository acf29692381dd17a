import { create } from 'zustand';

const QUALITIES = `amber ashen bitter blind brass briny cold copper damp deep dusky echo faint flint gilded hollow
  idle iron ivory jade lofty lost misty mossy pale quiet rusty salt silver slate sunken wild`.split(/\s+/);
const THINGS = `anvil arch badger basin beacon bell cairn comet crow delta ember fern forge gate heron kiln
  lantern ledge moth newt otter owl quarry raven reed spire stair thorn vault well wren yew`.split(/\s+/);

export const FIRST_SEED = 'karst';

/** One that is easy to say and to type again. */
export function randomSeed(): string {
  const below = (count: number): number => Math.floor(Math.random() * count);
  return `${QUALITIES[below(QUALITIES.length)]}-${THINGS[below(THINGS.length)]}-${10 + below(90)}`;
}

/** The seeds tried before and after the present one, each with the nearest last. */
export interface Trail {
  back: string[];
  forward: string[];
}

export const NO_TRAIL: Trail = { back: [], forward: [] };

/** Each kept city and tower has its own, under its id. The Cave tab has one too. */
export const useTrails = create<Partial<Record<string, Trail>>>(() => ({}));

/** Call it on leaving a seed for a new one. No seed that was tried drops off the trail. */
export function leaveSeed(trailId: string, seed: string): void {
  const { back, forward } = useTrails.getState()[trailId] ?? NO_TRAIL;
  const others = [...back, ...forward.toReversed()].filter((tried) => tried !== seed);
  useTrails.setState({ [trailId]: { back: [...others, seed], forward: [] } });
}

/** Gives the seed that a step from `seed` leads to. */
export function stepAlongTrail(trailId: string, seed: string, way: keyof Trail): string {
  const trail = useTrails.getState()[trailId]!;
  const other = way === 'back' ? 'forward' : 'back';
  useTrails.setState({
    [trailId]: { ...trail, [way]: trail[way].slice(0, -1), [other]: [...trail[other], seed] },
  });
  return trail[way].at(-1)!;
}
