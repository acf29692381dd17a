import { clamp } from '../../../core/base/math.ts';
import type { Checker } from '../../../core/play/checks/checker.ts';
import { bodyOf } from '../../../core/play/movement/rules.ts';
import type { ReachPatch } from '../../../core/play/proof/reach.ts';
import { REACH, reachMapOf } from '../../../core/play/reach/reach-map.ts';
import { describeMarker } from '../../../core/project/names.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { OPENER_COLORS, REACH_COLORS, ROUTE_COLORS, type Tint } from './reach-colors.ts';

/** Cells round the player that take a patch's colour, so that it meets the walls. */
const FRINGE = 0.25;

function pixelOf({ color, opacity }: Tint): number {
  return new Uint32Array(Uint8Array.of(...Uint8Array.fromHex(color.slice(1)), opacity * 255).buffer)[0]!;
}

/** The overlay of a level, and the tints that it uses beside `REACH_COLORS`. */
export function reachPicture(
  checker: Checker,
  project: Project,
  levelId: string,
): { image: ImageData; legend: Tint[] } {
  const exploration = checker.exploration(project, levelId);
  const { level } = exploration;
  const { width, height, pixels } = reachMapOf(exploration);
  const { patches } = checker.reach(project, levelId);

  const palette = new Uint32Array(Object.keys(REACH).length);
  for (const [name, tint] of Object.entries(REACH_COLORS)) palette[REACH[name as keyof typeof REACH]] = pixelOf(tint);
  // With gravity, room to fit is not reach: only the patches are.
  if (level.view === 'side' && project.checkJumps !== false) palette[REACH.reached] = 0;
  const image = new ImageData(width, height);
  const colors = new Uint32Array(image.data.buffer);
  for (let at = 0; at < pixels.length; at++) colors[at] = palette[pixels[at]!]!;

  // A later patch covers an earlier one. Each pixel holds its patch's number, from 1.
  const topmost = new Uint32Array(pixels.length);
  const scale = width / level.width;
  const body = bodyOf(project, level);
  const [across, down] = [body.width / 2 + FRINGE, body.height / 2 + FRINGE];
  for (const [index, { bounds }] of patches.entries()) {
    const left = Math.max(0, Math.round((bounds.minX - across) * scale));
    const right = clamp(Math.round((bounds.maxX + across) * scale), 0, width);
    const bottom = Math.min(height, Math.round((bounds.maxY + down) * scale));
    for (let y = Math.max(0, Math.round((bounds.minY - down) * scale)); y < bottom; y++) {
      topmost.fill(index + 1, y * width + left, y * width + right);
    }
  }

  const openers = new Map<string, Tint>();
  const openedBy = (id: string): Tint => {
    const marker = project.levels.flatMap(({ markers }) => markers).find((each) => each.id === id);
    const label = `After ${marker ? `the ${describeMarker(marker)}` : 'a pickup'}`;
    return { label, color: OPENER_COLORS[openers.size % OPENER_COLORS.length]!, opacity: 0.45 };
  };
  const tintOf = ({ opener, isOneWay, isTrap }: ReachPatch): Tint => {
    if (isTrap) return ROUTE_COLORS.trap;
    if (opener !== undefined) return openers.getOrInsertComputed(opener, openedBy);
    return isOneWay ? ROUTE_COLORS.oneWay : REACH_COLORS.reached;
  };
  const used = new Map<Tint, number>();
  for (let at = 0; at < pixels.length; at++) {
    if (topmost[at] === 0 || pixels[at] !== REACH.reached) continue;
    colors[at] = used.getOrInsertComputed(tintOf(patches[topmost[at]! - 1]!), pixelOf);
  }
  used.delete(REACH_COLORS.reached);
  return { image, legend: [...used.keys()] };
}
