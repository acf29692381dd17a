import { createPropKind } from '../../../core/editing/dressing/prop-kind.ts';
import { currentLevel, studio } from '../../state/store.ts';

export const propKind = createPropKind(() => ({
  sprites: studio().project.sprites,
  view: currentLevel(studio()).view,
}));
