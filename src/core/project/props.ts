import type { Bounds } from '../base/bounds.ts';
import { direction } from '../base/math.ts';
import { BUILT_IN_SCATTERS } from './built-in-scatters.ts';
import { BUILT_IN_SPRITES, type Sprite } from './built-in-sprites.ts';
import type { Box } from './collections.ts';
import { shownAmong, visibleShapes } from './layers.ts';
import type { Prop, PropLight, Scatter } from './schema/dressing.ts';
import type { Level, Project } from './schema/project.ts';
import type { Point, Shape } from './schema/shape.ts';

export type SpriteOwner = Pick<Project, 'sprites'>;
export type DressingOwner = Pick<Project, 'sprites' | 'scatters'>;

/** Looks names up among the built-in things and a project's own, which replace them. */
function catalogue<Item extends { name: string }>(
  builtIn: readonly Item[],
): (own: readonly Item[] | undefined) => ReadonlyMap<string, Item> {
  const made = new WeakMap<readonly Item[], Map<string, Item>>();
  return (own = builtIn) =>
    made.getOrInsertComputed(own, () => new Map([...builtIn, ...own].map((item) => [item.name, item])));
}

const spriteCatalogue = catalogue<Sprite>(BUILT_IN_SPRITES);
const scatterCatalogue = catalogue(BUILT_IN_SCATTERS);

export function spritesOf({ sprites }: SpriteOwner): Sprite[] {
  return [...spriteCatalogue(sprites).values()];
}

export function spriteNamed({ sprites }: SpriteOwner, name: string): Sprite | undefined {
  return spriteCatalogue(sprites).get(name);
}

export function scattersOf({ scatters }: DressingOwner): Scatter[] {
  return [...scatterCatalogue(scatters).values()];
}

export function scatterNamed({ scatters }: DressingOwner, name: string): Scatter | undefined {
  return scatterCatalogue(scatters).get(name);
}

/** In cells. One that the project lacks takes up one. */
export function spriteSize(sprite: Sprite | undefined, view: Level['view']): readonly [width: number, height: number] {
  return (view === 'side' ? sprite?.side : undefined) ?? [sprite?.width ?? 1, sprite?.height ?? 1];
}

/** A box, turned about its centre by degrees. */
export interface TurnedBox extends Box {
  rotation: number;
}

export function propFrame(project: SpriteOwner, view: Level['view'], prop: Prop): TurnedBox {
  const { x, y, rotation = 0, scaleX = 1, scaleY = 1 } = prop;
  const [width, height] = spriteSize(spriteNamed(project, prop.sprite), view);
  return { x, y, width: width * scaleX, height: height * scaleY, rotation };
}

/** Clockwise on screen. */
export function turnedCorners({ x, y, width, height, rotation }: TurnedBox): Point[] {
  const [c, s] = direction(rotation);
  const corner = (along: number, across: number): Point => [x + along * c - across * s, y + along * s + across * c];
  const [u, v] = [width / 2, height / 2];
  return [corner(-u, -v), corner(u, -v), corner(u, v), corner(-u, v)];
}

export function turnedBounds({ x, y, width, height, rotation }: TurnedBox): Bounds {
  const [c, s] = direction(rotation);
  const reachX = (Math.abs(width * c) + Math.abs(height * s)) / 2;
  const reachY = (Math.abs(width * s) + Math.abs(height * c)) / 2;
  return { minX: x - reachX, minY: y - reachY, maxX: x + reachX, maxY: y + reachY };
}

export interface PropTraits {
  inFront: boolean;
  blocks: boolean;
  light: PropLight | undefined;
}

/** Its own, or else its sprite's. */
export function propTraits(project: SpriteOwner, prop: Prop): PropTraits {
  const sprite = spriteNamed(project, prop.sprite);
  const light = prop.light ?? sprite?.light;
  return {
    inFront: prop.inFront ?? sprite?.inFront ?? false,
    blocks: prop.blocks ?? sprite?.blocks ?? false,
    light: light?.radius ? light : undefined,
  };
}

const NO_PROPS: readonly Prop[] = [];

/** The placed props that are part of the level, from the bottom up. */
export function visibleProps(level: Pick<Level, 'props' | 'layers'>): readonly Prop[] {
  return shownAmong(level, level.props ?? NO_PROPS);
}

/** Only placed props block: scattered ones never do. */
export function blockingProps(project: SpriteOwner, level: Level): Prop[] {
  return visibleProps(level).filter((prop) => propTraits(project, prop).blocks);
}

/** Whether a level shows any prop, placed or scattered. */
export function isDressed(level: Pick<Level, 'props' | 'layers'>): boolean {
  return visibleProps(level).length > 0 || visibleShapes(level).some(({ dressing }) => dressing !== undefined);
}

/** Whether a level may show a prop over the player. */
export function hasPropsInFront(project: DressingOwner, level: Level): boolean {
  const dressings = new Set(visibleShapes(level).flatMap(({ dressing }) => dressing ?? []));
  const parts = [...dressings].flatMap((name) => scatterNamed(project, name)?.parts ?? []);
  return (
    parts.some(({ sprites }) => sprites.some((name) => spriteNamed(project, name)?.inFront)) ||
    visibleProps(level).some((prop) => propTraits(project, prop).inFront)
  );
}

export interface DressingFault {
  /** The prop's middle, or a point of the shape. */
  at: Point;
  /** A sentence for the user. It is the same for all that have the same fault. */
  message: string;
}

/** The visible props and shapes that name a sprite or a scatter which the project lacks. */
export function* dressingFaults(project: DressingOwner, level: Level): Generator<DressingFault> {
  for (const prop of visibleProps(level)) {
    if (!spriteNamed(project, prop.sprite))
      yield {
        at: [prop.x, prop.y],
        message: `The project has no sprite “${prop.sprite}”, so a magenta box stands in for it.`,
      };
  }
  for (const shape of visibleShapes(level)) {
    if (shape.dressing === undefined) continue;
    const scatter = scatterNamed(project, shape.dressing);
    const at: Point = shape.kind === 'path' || shape.kind === 'polygon' ? shape.points[0]! : [shape.x, shape.y];
    if (!scatter) yield { at, message: `The project has no dressing “${shape.dressing}”, so it scatters nothing.` };
    for (const name of new Set(scatter?.parts.flatMap(({ sprites }) => sprites))) {
      if (!spriteNamed(project, name))
        yield {
          at,
          message: `The dressing “${shape.dressing}” scatters “${name}”, and the project has no such sprite.`,
        };
    }
  }
}

/** What the project itself defines for some props and shapes, to take along to another. */
export function definitionsFor(
  project: Project,
  props: readonly Prop[],
  shapes: readonly Shape[],
): Required<Pick<Project, 'sprites' | 'scatters' | 'sheets'>> {
  const dressings = new Set(shapes.map(({ dressing }) => dressing));
  const scatters = project.scatters?.filter(({ name }) => dressings.has(name)) ?? [];
  const scattered = scatters.flatMap(({ parts }) => parts.flatMap((part) => part.sprites));
  const used = new Set([...props.map(({ sprite }) => sprite), ...scattered]);
  const sprites = project.sprites?.filter(({ name }) => used.has(name)) ?? [];
  const sheets = project.sheets?.filter(({ id }) => sprites.some(({ sheet }) => sheet === id)) ?? [];
  return { sprites, scatters, sheets };
}
