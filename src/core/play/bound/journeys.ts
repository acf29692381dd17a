import { actsAs, hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Destination } from '../movement/game.ts';
import type { Atlas } from './atlas.ts';
import { MOST_FREE_ITEMS, Survey } from './survey.ts';

/** The first level and all that it leads to, or the same for a level that nothing leads to. */
export interface Journey {
  beginning: Destination;
  levels: Set<Level>;
  endings: Marker[];
}

/** The games that a project holds, and the surveys of them, each made when it is first asked for. */
export class Journeys {
  readonly atlas: Atlas;
  /** The first is the game itself. */
  readonly games: Journey[] = [];
  /** By level id: the markers that exits and links lead to. */
  readonly arrivals = new Map<string, Marker[]>();
  /** Every start of every level. */
  readonly starts: Destination[];
  /** What is there to be come to: exits, links, and all that is picked up. An enemy may well be out of reach. */
  readonly goals: Marker[];
  private readonly surveys = new Map<Journey | undefined, Survey>();
  private readonly everyOrder = new Map<Journey, Survey>();

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    const { levels, destinations, borders } = atlas.game;
    const byId = new Map(levels.map((level) => [level.id, level]));
    const onward = (level: Level): Level[] => [
      ...level.markers.flatMap((marker) => destinations.get(marker)?.level ?? []),
      ...borders.get(level.id)!.map(({ neighbourId }) => byId.get(neighbourId)!),
    ];
    const startsIn = ({ markers }: Level): Marker[] => markers.filter((marker) => hasTrait(marker, 'start'));
    const met = new Set<Level>();
    for (const level of levels) {
      if (met.has(level) || (met.size > 0 && startsIn(level).length === 0)) continue;
      const linked = new Set<Level>([level]);
      for (const each of linked) for (const next of onward(each)) linked.add(next);
      for (const each of linked) met.add(each);
      const endings = [...linked].flatMap(({ markers }) => markers.filter((marker) => atlas.isEnding(marker)));
      this.games.push({ beginning: { level }, levels: linked, endings });
    }
    for (const { level, marker } of destinations.values())
      if (marker) this.arrivals.getOrInsert(level.id, []).push(marker);
    this.starts = levels.flatMap((level, at) => [
      ...(at === 0 || startsIn(level).length > 0 ? [{ level }] : []),
      ...startsIn(level)
        .slice(1)
        .map((marker) => ({ level, marker })),
    ]);
    const isGoal = (marker: Marker): boolean =>
      hasTrait(marker, 'exit') ||
      hasTrait(marker, 'pickup') ||
      atlas.items.has(marker) ||
      actsAs(atlas.project, marker, 'link');
    this.goals = [...atlas.homes.keys()].filter(isGoal);
  }

  /** From every start. */
  fromAnyStart(): Survey {
    if (this.starts.length === 1) return this.bestOrder(this.games[0]!);
    return this.surveys.getOrInsertComputed(undefined, () => new Survey(this.atlas, this.starts));
  }

  /** Of a player who picks up all that they can. */
  bestOrder(game: Journey): Survey {
    return this.surveys.getOrInsertComputed(game, () => new Survey(this.atlas, [game.beginning]));
  }

  /** Of a player who may leave things lying. Undefined if there are too many ways to do that. */
  anyOrder(game: Journey): Survey | undefined {
    if (this.atlas.items.size === 0) return this.bestOrder(game);
    const survey = this.everyOrder.getOrInsertComputed(
      game,
      () => new Survey(this.atlas, [game.beginning], { everyOrder: true }),
    );
    return survey.isComplete ? survey : undefined;
  }
}

/** Sentences on what was too much to follow. */
export function limitsMet(journeys: Journeys, game: Journey): string[] {
  const { name } = game.beginning.level;
  if (!journeys.bestOrder(game).isComplete) {
    return [
      `The game from “${name}” has too many ways through to follow, so nothing in it is ruled out: it may have traps, or be impossible.`,
    ];
  }
  if (journeys.anyOrder(game)) return [];
  return [
    `The keys and abilities from “${name}” on can be collected in too many orders (the limit is ${MOST_FREE_ITEMS} in any order, and fewer in a large side view). It is not proved that leaving one behind never traps the player.`,
  ];
}
