import { copyKindFor } from '../../../core/editing/prefabs/copy-kind.ts';
import { contributed } from '../../state/feature.ts';
import { studio } from '../../state/store.ts';

export const copyKind = copyKindFor(
  () => studio().project,
  () => contributed('kinds'),
);
