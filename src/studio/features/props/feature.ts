import { Dices, Images, Sprout, Ungroup } from 'lucide-react';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { grouped } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { selectedOf } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { lazily } from '../../widgets/lazily.tsx';
import { hasDressedSelected, rerollDressing, turnDressingIntoProps } from './dressing-actions.ts';
import { DressingSection, editScatters } from './DressingSection.tsx';
import { propKind } from './kind.ts';
import { PROP_TOOL, propTool } from './prop-tool.ts';

const ON_DRESSED = { contextual: true, enabled: hasDressedSelected };

/** Apart from the rest, so that it can stand first in the inspector. */
export const propLibraryFeature: StudioFeature = {
  inspector: [
    {
      id: 'prop-library',
      shows: ({ toolId }) => toolId === PROP_TOOL,
      Component: lazily(async () => (await import('./PropLibrary.tsx')).PropLibrary),
    },
  ],
};

export const propsFeature: StudioFeature = {
  tools: [propTool],
  kinds: [propKind],
  commands: grouped({ menu: 'Level', group: 'parts', submenu: 'Props and dressing' }, [
    {
      id: 'sprites.edit',
      label: 'Your sprites…',
      icon: Images,
      run: async () => (await import('./SpritesDialog.tsx')).openSpritesDialog(),
    },
    { id: 'dressing.edit', label: 'Dressings…', icon: Sprout, run: () => editScatters() },
    { id: 'dressing.reroll', label: 'Reroll dressing', icon: Dices, ...ON_DRESSED, run: rerollDressing },
    {
      id: 'dressing.toProps',
      label: 'Turn dressing into props',
      icon: Ungroup,
      ...ON_DRESSED,
      run: turnDressingIntoProps,
    },
  ]),
  inspector: [
    { id: 'dressing', shows: (state) => selectedOf(shapeKind, state).length > 0, Component: DressingSection },
    {
      id: 'props',
      shows: (state) => selectedOf(propKind, state).length > 0,
      Component: lazily(async () => (await import('./PropSection.tsx')).PropSection),
    },
  ],
  start() {
    useStudio.subscribe(({ toolId, view }, before) => {
      if (toolId !== PROP_TOOL || before.toolId === PROP_TOOL) return;
      useStudio.setState({ tabId: 'inspector', view: view === 'painting' ? 'cave' : view });
    });
  },
};
