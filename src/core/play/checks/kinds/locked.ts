import { describeMarker } from '../../../project/names.ts';
import type { Marker } from '../../../project/schema/marker.ts';
import type { Level, Project } from '../../../project/schema/project.ts';
import { problemAt, type LevelReport, type Problem } from '../../reach/problem.ts';
import type { Zone } from '../../reach/zones.ts';

/** A player who goes everywhere that they can, through the whole project, and picks everything up. */
class Explorer {
  readonly held = new Set<string>();
  /** The zones that are next to those visited, under a key that each still needs. */
  readonly waiting = new Map<string, Set<Zone>>();
  readonly levels = new Set<string>();
  private readonly visited = new Set<Zone>();
  private readonly queue: Zone[] = [];
  private readonly entrances: ReadonlyMap<string, Zone[]>;
  private readonly isShut: (key: string, held: ReadonlySet<string>) => boolean;

  constructor(entrances: Explorer['entrances'], isShut: Explorer['isShut']) {
    this.entrances = entrances;
    this.isShut = isShut;
  }

  enter(levelId: string): void {
    this.arrive(levelId);
    this.explore();
  }

  give(key: string): void {
    this.take(key);
    this.explore();
  }

  private arrive(levelId: string): void {
    if (this.levels.has(levelId)) return;
    this.levels.add(levelId);
    for (const zone of this.entrances.get(levelId) ?? []) this.visit(zone);
  }

  private take(key: string): void {
    this.held.add(key);
    const zones = this.waiting.get(key);
    if (!zones || this.isShut(key, this.held)) return;
    this.waiting.delete(key);
    for (const zone of zones) this.approach(zone);
  }

  private visit(zone: Zone): void {
    if (!this.visited.has(zone)) this.queue.push(zone);
    this.visited.add(zone);
  }

  private approach(zone: Zone): void {
    const missing = zone.needs.find((key) => this.isShut(key, this.held));
    if (missing === undefined) this.visit(zone);
    else this.waiting.getOrInsert(missing, new Set()).add(zone);
  }

  private explore(): void {
    for (let zone = this.queue.pop(); zone; zone = this.queue.pop()) {
      for (const { id } of zone.markers) this.take(id);
      for (const neighbour of zone.neighbours) this.approach(neighbour);
      for (const levelId of zone.leadsTo) this.arrive(levelId);
    }
  }
}

/** Telling a key behind its own door from a longer knot takes a search each, so past this many it is not tried. */
const MOST_TRACED = 200;

export function lockedKeys(project: Project, reports: readonly LevelReport[]): Problem[] {
  const entrances = new Map(reports.map((report) => [report.levelId, report.entrances]));
  // A game begins in the first level, and in any other that no exit leads to from there.
  const unhindered = new Explorer(entrances, () => false);
  const beginnings: string[] = [];
  for (const { id } of project.levels) {
    if (!unhindered.levels.has(id)) beginnings.push(id);
    unhindered.enter(id);
  }
  const explore = (isShut: Explorer['isShut']): Explorer => {
    const explorer = new Explorer(entrances, isShut);
    for (const id of beginnings) explorer.enter(id);
    return explorer;
  };

  // A key that is missing, buried or sealed off is another kind of problem, so its door counts as open here.
  const player = explore((key, held) => unhindered.held.has(key) && !held.has(key));
  if (player.waiting.size === 0) return [];
  const homes = new Map<string, { level: Level; marker: Marker }>(
    project.levels.flatMap((level) => level.markers.map((marker) => [marker.id, { level, marker }] as const)),
  );
  const problems: Problem[] = [];
  while (player.waiting.size > 0) {
    const wanted = [...player.waiting.keys()];
    const mayTrace = problems.length + wanted.length <= MOST_TRACED;
    const own = wanted.filter((key) => mayTrace && !explore((other) => other === key).held.has(key));
    const culprits = own.length > 0 ? own : wanted;
    const where = own.length > 0 ? 'behind its own door' : 'behind a door that can never be opened';
    for (const key of culprits) {
      const { level, marker } = homes.get(key)!;
      problems.push(problemAt(level, 'locked', marker, `The ${describeMarker(marker)} is ${where}.`));
    }
    for (const key of culprits) player.give(key);
  }
  return problems;
}
