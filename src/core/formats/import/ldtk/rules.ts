// An LDtk layer's rules, as a layer of a tileset. The ids are LDtk's uids.
import * as z from 'zod';
import { InputError } from '../../../base/errors.ts';
import type { Level } from '../../../project/schema/project.ts';
import type { TileAddress } from '../../../project/schema/sheet.ts';
import {
  tilesetLayerSchema,
  type ruleSchema,
  type CellTest,
  type TilesetLayer,
} from '../../../project/schema/tileset.ts';

const ANY_VALUE = 1_000_001;
const zero = z.number().default(0);

const ldtkRuleSchema = z.object({
  uid: z.int(),
  active: z.boolean(),
  size: z.int().min(1),
  pattern: z.array(z.int()),
  outOfBoundsValue: z.int().nullish(),
  tileRectsIds: z.array(z.array(z.int())).optional(),
  tileIds: z.array(z.int()).default([]),
  tileMode: z.string().default('Single'),
  chance: z.number(),
  breakOnMatch: z.boolean().default(true),
  alpha: z.number().default(1),
  flipX: z.boolean(),
  flipY: z.boolean(),
  xModulo: z.int(),
  yModulo: z.int(),
  checker: z.string().default('None'),
  perlinActive: z.boolean().default(false),
  perlinScale: zero,
  perlinOctaves: zero,
  perlinSeed: zero,
  xOffset: zero,
  yOffset: zero,
  pivotX: zero,
  pivotY: zero,
  tileXOffset: zero,
  tileYOffset: zero,
  tileRandomXMin: zero,
  tileRandomXMax: zero,
  tileRandomYMin: zero,
  tileRandomYMax: zero,
});

export const ldtkLayerSchema = z.object({
  uid: z.int(),
  identifier: z.string(),
  gridSize: z.int().min(1),
  displayOpacity: z.number().default(1),
  pxOffsetX: zero,
  pxOffsetY: zero,
  tilePivotX: zero,
  tilePivotY: zero,
  autoTilesKilledByOtherLayerUid: z.int().nullish(),
  autoRuleGroups: z.array(
    z.object({
      uid: z.int(),
      name: z.string(),
      active: z.boolean(),
      isOptional: z.boolean().default(false),
      requiredBiomeValues: z.array(z.string()).default([]),
      biomeRequirementMode: zero,
      rules: z.array(ldtkRuleSchema),
    }),
  ),
});

/** What the rest of the import has made of the things that rules refer to. */
export interface LdtkRuleContext {
  /** The id of the layer's sheet, and how many tiles wide LDtk takes it to be. */
  sheet: string;
  columns: number;
  /** The values of the IntGrid that the layer reads. */
  values: readonly { value: number; groupUid?: number }[];
  /** The material for a value, or for 0, which is an empty cell. */
  materialOf(this: void, value: number): string;
}

type LdtkRule = z.output<typeof ldtkRuleSchema>;

function patternOf({ pattern, size }: LdtkRule, { values, materialOf }: LdtkRuleContext): CellTest[] {
  return pattern.flatMap((code, cell): CellTest[] => {
    if (code === 0) return [];
    const at: CellTest['at'] = [(cell % size) - (size >> 1), Math.floor(cell / size) - (size >> 1)];
    const wanted = Math.abs(code);
    if (wanted === ANY_VALUE) return [{ at, [code > 0 ? 'not' : 'is']: [materialOf(0)] }];
    const meant = values.filter(
      ({ value, groupUid = 0 }) => wanted === (wanted < 1000 ? value : 1000 * (groupUid + 1)),
    );
    return [{ at, [code > 0 ? 'is' : 'not']: meant.map(({ value }) => materialOf(value)) }];
  });
}

/** `stampShift` is what the layer adds to the place of each stamp. */
function ruleOf(rule: LdtkRule, context: LdtkRuleContext, stampShift: number[]): z.input<typeof ruleSchema> {
  const { sheet, columns, materialOf } = context;
  const older = rule.tileMode === 'Single' ? rule.tileIds.map((tile) => [tile]) : [rule.tileIds];
  const choices = (rule.tileRectsIds ?? older).filter((tiles) => tiles.length > 0);
  const [right = 0, down = 0] = choices.every((tiles) => tiles.length > 1) ? stampShift : [];
  const jitter: [[number, number], [number, number]] = [
    [rule.tileRandomXMin, rule.tileRandomXMax],
    [rule.tileRandomYMin, rule.tileRandomYMax],
  ];
  return {
    id: String(rule.uid),
    seed: rule.uid,
    active: rule.active,
    pattern: patternOf(rule, context),
    ...(typeof rule.outOfBoundsValue === 'number' && { outside: materialOf(rule.outOfBoundsValue) }),
    sheet,
    choices: choices.map((tiles) => ({
      tiles: tiles.map((tile): TileAddress => [tile % columns, Math.floor(tile / columns)]),
    })),
    chance: rule.chance,
    ...(rule.perlinActive && {
      noise: { scale: rule.perlinScale, octaves: rule.perlinOctaves, seed: rule.perlinSeed },
    }),
    modulo: [rule.xModulo, rule.yModulo],
    phase: [rule.xOffset, rule.yOffset],
    ...(rule.checker !== 'None' && { checker: rule.checker === 'Vertical' ? 'vertical' : 'horizontal' }),
    flipX: rule.flipX,
    flipY: rule.flipY,
    stops: rule.breakOnMatch,
    pivot: [rule.pivotX, rule.pivotY],
    offset: [rule.tileXOffset + right, rule.tileYOffset + down],
    ...(jitter.flat().some((pixels) => pixels !== 0) && { jitter }),
    opacity: rule.alpha,
  };
}

function parsed<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InputError(`The rules of a layer cannot be read:\n${z.prettifyError(error)}`);
  return data;
}

/** Takes one of a project's `defs.layers`. */
export function readLdtkRules(definition: unknown, context: LdtkRuleContext): TilesetLayer {
  const layer = parsed(ldtkLayerSchema, definition);
  const killer = layer.autoTilesKilledByOtherLayerUid;
  const stampShift = [layer.tilePivotX, layer.tilePivotY].map((share) => Math.trunc(share * layer.gridSize));
  return parsed(tilesetLayerSchema, {
    id: String(layer.uid),
    name: layer.identifier,
    opacity: layer.displayOpacity,
    offset: [layer.pxOffsetX, layer.pxOffsetY],
    ...(typeof killer === 'number' && { killedBy: String(killer) }),
    groups: layer.autoRuleGroups.map((group) => ({
      id: String(group.uid),
      name: group.name,
      active: group.active,
      optional: group.isOptional,
      ...(group.requiredBiomeValues.length > 0 && {
        biomes: group.requiredBiomeValues,
        allBiomes: group.biomeRequirementMode === 1,
      }),
      rules: group.rules.map((rule) => ruleOf(rule, context, stampShift)),
    })),
  });
}

/** What a level's `layerInstances` choose among the rules. `biomes` is the value of its biome field. */
export function readLdtkChoices(
  instances: readonly { layerDefUid: number; seed: number; optionalRules?: number[] }[],
  biomes: string[],
): NonNullable<Level['tiling']> {
  return {
    seeds: instances.map(({ layerDefUid, seed }) => ({ layer: String(layerDefUid), seed })),
    groups: instances.flatMap(({ optionalRules = [] }) => optionalRules.map(String)),
    biomes,
  };
}
