import { clamp, lerp } from '../../base/math.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { layerSchema, levelSchema, type Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { defineGenerator, generate, type Plan, type Recipe } from '../kit/generator.ts';
import type { Settler } from '../kit/settler.ts';
import { bakeTiles } from '../placing/bake.ts';
import { layCourse } from './course.ts';
import { poolLava } from './lava.ts';
import { chooseGates, linkRooms, loopsWithin, type Link } from './links.ts';
import { joinStrays } from './mend.ts';
import { digOffshoots } from './offshoots.ts';
import { digPassage, digThroat, type Passage } from './passages.ts';
import { raisePillars } from './pillars.ts';
import { distance } from './plane.ts';
import { Quarry, RIM, type Station } from './quarry.ts';
import { digRoom, type Room } from './rooms.ts';
import { ruinedSites, ruinVault } from './ruins.ts';
import { caveSettingsSchema, type CaveSettings } from './settings.ts';
import { packSites, type Site } from './sites.ts';
import { applyTheme } from './themes.ts';
import { floodRoom, runRivers, type Channel } from './waters.ts';

/** Fewer cells than this for each room, and there is no rock left between them. */
const LEAST_CELLS_A_ROOM = 110;
/** Optional digging stops at this open share, safely short of a half. */
const MOST_OPEN = 0.43;
/** Cells. */
const SMALL_LEVEL = 64 * 64;
/** Caves that are dug in search of one with a place for every lock. */
const LOCK_ATTEMPTS = 6;

function areClose({ from, to }: Link): boolean {
  return distance(from.centre, to.centre) < (from.radius + to.radius) * 1.15;
}

interface Dig {
  level: Level;
  quarry: Quarry;
  rooms: Room[];
  /** An open point in each room. */
  clearings: Map<Room, Point>;
  channels: Channel[];
  /** Those of the start and the exit. */
  ends: Site[];
  /** The passages that are to have doors, in their order from the start. */
  gates: Station[][];
}

function digCave(dice: Dice, settings: Required<CaveSettings>): Dig {
  const { width, height, loops, winding, roughness } = settings;
  const style = dice.stream('style');
  const spacing = Math.sqrt((width * height) / settings.rooms);
  // From a maze of crawls to a few great halls.
  const openness = style.roll();
  const geology = {
    strike: style.between(0, Math.PI),
    fracture: clamp(style.between(-0.3, 1.1), 0, 1),
    bore: Math.max(1.8, spacing * lerp(0.09, 0.135, openness) * style.between(0.92, 1.08)),
    openEnough: lerp(0.33, MOST_OPEN, openness),
    roughness,
    winding,
    built: style.pick([0, 0, 0.8, 2]),
  };
  const [roomShare, merging] = [lerp(0.22, 0.33, openness), style.between(0.05, 0.2) + 0.35 * openness];

  const plots = packSites(dice.stream('sites'), width, height, settings.rooms);
  const sites = plots.filter(({ rank }) => rank !== 'rock');
  const { tree, spare, ends } = linkRooms(dice.stream('links'), sites);
  const linkDice = ({ from, to }: Link): Dice => dice.stream('link', from.index, to.index);
  const ruined = ruinedSites(dice.stream('ruins'), sites, settings.ruins);
  const mayMerge = (link: Link): boolean => areClose(link) && !ruined.has(link.from) && !ruined.has(link.to);
  const throats = new Set(tree.filter((link) => mayMerge(link) && linkDice(link).stream('merge').chance(merging)));
  const merged = new Map(sites.map((site) => [site, new Set<Site>()]));
  for (const { from, to } of throats) {
    merged.get(from)!.add(to);
    merged.get(to)!.add(from);
  }

  const digRooms = (fill: number): { quarry: Quarry; rooms: Map<Site, Room>; channels: Channel[]; fill: number } => {
    const quarry = new Quarry(dice, width, height, geology);
    const rooms = new Map(
      sites.map((site) => [
        site,
        digRoom(dice.stream('room', site.index), quarry, site, merged.get(site)!, fill, ruined.has(site)),
      ]),
    );
    const channels = Array.from(throats, (link) => ({
      ...link,
      stations: digThroat(linkDice(link), quarry, rooms.get(link.from)!, rooms.get(link.to)!, fill),
    }));
    return { quarry, rooms, channels, fill };
  };
  // How much the rooms open depends on their kinds and their fences, so measure it, and dig again to suit.
  let trial = digRooms(0.8);
  for (let retry = 0; retry < 4 && Math.abs(trial.quarry.openShare - roomShare) > 0.012; retry++) {
    trial = digRooms(clamp(trial.fill * (0.35 + (0.65 * roomShare) / trial.quarry.openShare), 0.4, 2));
  }
  const { quarry, rooms, channels } = trial;

  const passages: Passage[] = [];
  const nextOwner = (): number => plots.length + 1 + passages.length;
  const dig = (link: Link, optional: boolean): void => {
    const passage = digPassage(
      linkDice(link),
      quarry,
      nextOwner(),
      rooms.get(link.from)!,
      rooms.get(link.to)!,
      optional,
    );
    if (!passage) return;
    passages.push(passage);
    channels.push({ ...link, stations: passage.stations });
  };
  for (const link of tree) if (!throats.has(link)) dig(link, false);
  const course = style.chance(0.5) ? ends : (ends.toReversed() as typeof ends);
  const gates = chooseGates(tree, course, settings.locks, (link) => !throats.has(link));
  const shortCuts = loopsWithin(tree, spare, gates);
  const wanted = passages.length + Math.ceil(shortCuts.length * loops);
  for (const link of shortCuts) if (passages.length < wanted && quarry.openShare < MOST_OPEN) dig(link, true);
  digOffshoots(dice.stream('offshoots'), quarry, [...rooms.values()], passages, nextOwner());

  const clearings = new Map(
    sites.map((site) => [site, raisePillars(dice.stream('pillars', site.index), quarry, rooms.get(site)!)]),
  );
  const marker = (type: string, name: string, [x, y]: Point): Marker => {
    return {
      id: quarry.newId(),
      type,
      name,
      x: Math.floor(x) + 0.5,
      y: Math.floor(y) + 0.5,
      width: 0,
      height: 0,
      fields: {},
    };
  };
  const [start, exit] = course.map((site) => clearings.get(site)) as [Point, Point];
  const markers = [marker('start', 'Start', start), marker('exit', 'Exit', exit)];
  const blank = levelSchema.parse({ id: quarry.newId(), name: 'Cave', view: settings.view, width, height, markers });
  const layer = layerSchema.parse({ id: quarry.newId(), name: 'Cave' });
  return {
    level: { ...blank, layers: [{ ...layer, shapes: quarry.shapes }] },
    quarry,
    rooms: [...rooms.values()],
    clearings: new Map(sites.map((site) => [rooms.get(site)!, clearings.get(site)!])),
    channels,
    ends,
    gates: gates.map((gate) =>
      quarry.along(channels.find(({ from, to }) => from === gate.from && to === gate.to)!.stations),
    ),
  };
}

/** Paints the materials. The rock stays as it is. */
function furnish(dice: Dice, { level, quarry, rooms, channels, ends }: Dig, settings: Required<CaveSettings>): void {
  for (const { site, shape } of rooms) {
    if (settings.ruins > 0 && shape.kind === 'rect') ruinVault(dice.stream('ruin', site.index), quarry, shape);
  }
  const natural = rooms.filter(({ site, character }) => character !== 'vault' && !ends.includes(site));
  // Lava needs the most space. Where there are too few rooms for both, it shares them out with the lakes.
  const ranked = natural
    .map((room) => ({ room, rank: room.site.radius * dice.stream('rank', room.site.index).between(1, 1.6) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ room }) => room);
  const countOf = (share: number): number => (natural.length * share) / Math.max(1, settings.lava + settings.lakes);
  const hot = ranked.splice(0, Math.ceil(countOf(settings.lava)));
  for (const room of ranked.slice(0, Math.ceil(countOf(settings.lakes)))) {
    floodRoom(dice.stream('lake', room.site.index), quarry, room);
  }
  runRivers(dice.stream('rivers'), quarry, channels, [...ends, ...hot.map(({ site }) => site)], settings.rivers);
  poolLava(dice.stream('lava'), quarry, level, hot);
}

/** On a small level, the rim and the rough edges take so much that only a bake can tell how much is open. */
function usesLevelWell({ level, quarry }: Dig): boolean {
  const cells = level.width * level.height;
  const share =
    cells > SMALL_LEVEL ? quarry.openShare : 1 - bakeTiles(level).tiles.reduce((rock, tile) => rock + tile, 0) / cells;
  return share >= 0.22 && share <= 0.48;
}

function digWell(dice: Dice, settings: Required<CaveSettings>): Dig {
  let dig = digCave(dice, settings);
  for (let retry = 0; retry < 8 && !usesLevelWell(dig); retry++) dig = digCave(dice.stream('retry', retry), settings);
  // Square rooms cannot fill the very smallest levels.
  return settings.ruins > 0 && !usesLevelWell(dig) ? digWell(dice, { ...settings, ruins: 0 }) : dig;
}

function buildCave(dice: Dice, settings: Required<CaveSettings>, preview: boolean): Level {
  const dig = digWell(dice, settings);
  furnish(dice.stream('features'), dig, settings);
  const { level, quarry, clearings, gates } = dig;
  const hasCourse = settings.view === 'side' || settings.locks > 0;
  const shapes = preview && !hasCourse ? quarry.shapes : joinStrays(level, () => quarry.newId());
  const joined = { ...level, layers: [{ ...level.layers[0]!, shapes }] };
  const laid = hasCourse ? layCourse(joined, quarry, [...clearings.values()], gates) : joined;
  return applyTheme(dice.stream('theme'), settings.theme, quarry, clearings, laid);
}

/** A passage can be too wide for a door, or break into another, so a cave that is short of locks is dug again. */
function buildLockedCave(dice: Dice, settings: Required<CaveSettings>, preview: boolean): Level {
  const locksOf = ({ markers }: Level): number => markers.filter(({ type }) => type === 'door').length;
  let best = buildCave(dice, settings, preview);
  for (let attempt = 1; attempt < LOCK_ATTEMPTS && locksOf(best) < settings.locks; attempt++) {
    const other = buildCave(dice.stream('locks', attempt), settings, preview);
    if (locksOf(other) > locksOf(best)) best = other;
  }
  return best;
}

function settleCave(settler: Settler<CaveSettings>): Plan<Level>['build'] {
  const width = settler.number('width', 96);
  const height = settler.number('height', 72);
  const area = width * height;
  // Rooms grow with the level, but far more slowly than it does.
  const usualSpacing = 7.2 * Math.sqrt(Math.sqrt(Math.sqrt(area)));
  const rooms = settler.number('rooms', (dice) => (area / (usualSpacing * usualSpacing)) * dice.between(0.75, 1.25), {
    min: Math.ceil((1.3 * Math.max(width, height)) / (Math.min(width, height) - RIM)),
    max: Math.floor(area / LEAST_CELLS_A_ROOM),
    because: `in ${width}x${height} cells`,
  });
  const loops = settler.number('loops', (dice) => dice.between(0.2, 0.6));
  const winding = settler.number('winding', (dice) => dice.between(0.45, 0.95));
  const roughness = settler.number('roughness', (dice) => dice.between(0.3, 0.6));
  const view = settler.choice('view', 'top');
  // These are painted as they look from above, and would hang in the air.
  const liquid = view === 'side' ? { max: 0, because: 'in a side view' } : {};
  const features = {
    view,
    locks: settler.number('locks', 0),
    lakes: settler.number('lakes', 0, liquid),
    rivers: settler.number('rivers', 0, liquid),
    lava: settler.number('lava', 0, liquid),
    ruins: settler.number('ruins', 0),
    theme: settler.choice('theme', 'none'),
  };
  return ({ preview = false } = {}) =>
    buildLockedCave(settler.dice, { width, height, rooms, loops, winding, roughness, ...features }, preview);
}

export const caveGenerator = defineGenerator({
  id: 'cave',
  title: 'Cave',
  schema: caveSettingsSchema,
  settle: settleCave,
});

/**
 * A level that holds one connected cave, a start and an exit. Its ids come from the seed too.
 * Throws an InputError, with the valid range, for an impossible setting.
 */
export function generateCave(recipe: Recipe<CaveSettings>): Level {
  return generate(caveGenerator, recipe);
}
