import { visibleShapes } from '../../project/layers.ts';
import { blockingProps } from '../../project/props.ts';
import type { Level } from '../../project/schema/project.ts';
import { hasShapes } from '../../scene/layers/tile-shapes.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import type { Keep, Shelf } from '../bound/atlas.ts';
import { layoutOf, type Layout } from '../movement/layout.ts';
import { bodyOf, type Abilities, type Rules } from '../movement/rules.ts';
import { terrainOf, tracingOf, type Terrain } from '../reach/terrain.ts';

/** Results with different names that one level keeps. The oldest go first. */
const MOST_KEPT = 64;

/** All that has been worked out about one level. Each result lasts until an edit changes what it was made from. */
export class Desk implements Shelf {
  cave!: Cave;
  private level: Level | undefined;
  private rules!: Rules;
  /** What collision is made from. */
  private ground: unknown[] = [];
  private carvings = 0;
  private readonly kept = new Map<string, { inputs: unknown[]; value: unknown }>();

  readonly keep: Keep = (name, inputs, make) => {
    const { kept } = this;
    const old = kept.get(name);
    if (old?.inputs.length === inputs.length && inputs.every((input, at) => input === old.inputs[at]))
      return old.value as ReturnType<typeof make>;
    kept.delete(name);
    const value = make();
    kept.set(name, { inputs, value });
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
    return value;
  };

  follow(level: Level, rules: Rules): void {
    const before = this.level;
    [this.level, this.rules] = [level, rules];
    if (before?.width !== level.width || before.height !== level.height) this.cave = new Cave(level, rules);
    else {
      this.cave.setMaterials(rules);
      if (before.layers !== level.layers && this.cave.setShapes(visibleShapes(level)).length > 0) this.carvings++;
    }
    const { cave, carvings } = this;
    const { style, sheets, tilesets, pictures, sprites } = rules;
    const props = blockingProps(rules, level);
    const tiles = sheets?.some(hasShapes)
      ? [sheets, tilesets, pictures, level.tileset, level.tiling, level.tileOrigin, level.handTiles, level.tileSize]
      : [];
    this.ground = [cave, cave.materials, carvings, style, level.view, props.length > 0 && sprites, ...props, ...tiles];
  }

  layout(): Layout {
    const { cave, level, rules } = this;
    return this.keep('layout', [...this.ground, rules.export?.tolerance], () => layoutOf(cave, level!, rules));
  }

  terrain(abilities: Abilities): Terrain {
    const { cave, level, rules } = this;
    const body = bodyOf(rules, level!);
    return this.keep('terrain', [...this.ground, body.width, body.height, ...abilities], () =>
      terrainOf(tracingOf(cave, level!, rules, abilities), body),
    );
  }
}
