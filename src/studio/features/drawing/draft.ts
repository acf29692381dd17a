import { randomSeed, roundPoint, shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { createId } from '../../../core/project/create.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { BoxShape, Point, Role, Shape } from '../../../core/project/schema/shape.ts';
import { withJoinedHeights } from '../../../core/terrain/heights/joining.ts';
import { commitGesture, previewGesture } from '../../state/history.ts';
import { studio } from '../../state/store.ts';
import { brushLining, brushMaterial } from './brush-materials.ts';
import { drawsPath, useBrushes, type Brush } from './brushes.ts';
import { mentionCover, mentionMiss } from './covered.ts';

/** One new shape, shown in the cave while it is drawn. */
export class Draft {
  readonly #identity: { id: string; role: Role };
  readonly #paints: Pick<Shape, 'material' | 'lining'>;
  #shown: Shape | undefined;
  readonly #finish: Pick<BoxShape, 'rotation' | 'roughness' | 'seed' | 'mirrored'>;

  constructor(role: Role) {
    this.#identity = { id: createId(), role };
    const [material, lining] = [brushMaterial(role), brushLining(role)];
    this.#paints = { ...(material && { material: material.name }), ...(lining && { lining: lining.name }) };
    this.#finish = { rotation: 0, roughness: this.brush.roughness, seed: randomSeed(), mirrored: false };
  }

  /** As it is now, so that a change of width reaches the stroke in progress. */
  get brush(): Brush {
    return useBrushes.getState()[this.#identity.role];
  }

  showBox(centre: Point, size: Point): void {
    const [[x, y], [width, height]] = [roundPoint(centre), roundPoint(size)];
    const kind = this.brush.mode === 'ellipse' ? 'ellipse' : 'rect';
    this.#show({ ...this.#identity, kind, x, y, width, height, ...this.#finish });
  }

  showPoints(through: Point[], pressures?: number[]): void {
    const { width, smoothing } = this.brush;
    const common = { ...this.#identity, points: through.map(roundPoint), smoothing, ...this.#finish };
    const course = { ...(pressures && { pressures }), ...(this.brush.mode === 'line' && { throughPoints: true }) };
    if (drawsPath(this.brush)) this.#show({ ...common, kind: 'path', width, ...course });
    else this.#show({ ...common, kind: 'polygon' });
  }

  commit(): void {
    if (!commitGesture(`Draw ${this.#identity.role}`)) return;
    mentionMiss(this.#shown!);
    mentionCover(this.#shown!);
  }

  #show(shape: Shape): void {
    const added = (level: Level): Level => {
      this.#shown = withJoinedHeights(level, { ...shape, ...this.#paints });
      return shapeKind.copying!.insert(level, [this.#shown], studio().layerId);
    };
    previewGesture(added, { selection: [shape.id] });
  }
}
