import { Grid3x3, Magnet, Moon, Map as MapIcon, Maximize, Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { boundsOfAll } from '../../core/editing/objects/transform.ts';
import { LOOKS, type Look } from '../../core/project/schema/project.ts';
import { currentCamera, fitLevel, showBounds, zoomBy } from '../state/camera.ts';
import { grouped, type Command } from '../state/command.ts';
import { edit } from '../state/history.ts';
import { usePreferences, type Preferences } from '../state/preferences.ts';
import { hasSelection, selectedBatches } from '../state/selection.ts';
import { currentLevel, studio, useStudio, VIEWS } from '../state/store.ts';
import { sentenceCase } from '../widgets/inputs.tsx';

const ZOOM_STEP = Math.SQRT2;

export function setLook(look: Look): void {
  if (edit('Change look', (project) => ({ ...project, look }))) useStudio.setState({ view: 'cave' });
}

function toggling(name: Exclude<keyof Preferences, 'theme'>): Pick<Command, 'id' | 'checked' | 'run'> {
  const checked = (): boolean => usePreferences.getState()[name];
  return { id: `view.${name}`, checked, run: () => usePreferences.setState({ [name]: !checked() }) };
}

export const VIEW_COMMANDS: Command[] = [
  ...grouped(
    { menu: 'View', group: 'view', worksInGesture: true },
    VIEWS.map((view, index) => ({
      id: `view.${view}`,
      label: `${sentenceCase(view)} view`,
      keys: [String(index + 1)],
      checked: (state) => state.view === view,
      run: () => useStudio.setState({ view }),
    })),
  ),
  ...grouped(
    { menu: 'View', group: 'view', submenu: 'Look' },
    LOOKS.map((look) => ({
      id: `look.${look}`,
      label: sentenceCase(look),
      checked: ({ project }) => project.look === look,
      run: () => setLook(look),
    })),
  ),
  ...grouped({ menu: 'View', group: 'zoom', worksInGesture: true }, [
    { id: 'zoom.in', label: 'Zoom in', keys: ['Mod+Plus', 'Mod+='], icon: ZoomIn, run: () => zoomBy(ZOOM_STEP) },
    { id: 'zoom.out', label: 'Zoom out', keys: ['Mod+-'], icon: ZoomOut, run: () => zoomBy(1 / ZOOM_STEP) },
    {
      id: 'zoom.actual',
      label: 'Actual size',
      keys: ['Mod+0'],
      run: () => zoomBy(currentLevel(studio()).tileSize / currentCamera().zoom),
    },
    {
      id: 'zoom.level',
      label: 'Zoom to level',
      keys: ['Shift+1', 'Mod+/'],
      icon: Maximize,
      contextual: true,
      run: fitLevel,
    },
    {
      id: 'zoom.selection',
      label: 'Zoom to selection',
      keys: ['Shift+2'],
      icon: Scan,
      enabled: hasSelection,
      run: () => showBounds(boundsOfAll(selectedBatches())),
    },
  ]),
  ...grouped({ menu: 'View', group: 'preferences', worksInGesture: true }, [
    { ...toggling('grid'), label: 'Grid', keys: ['G'], icon: Grid3x3 },
    { ...toggling('snap'), label: 'Snap', keys: ['S'], icon: Magnet },
    { ...toggling('darkness'), label: 'Darkness', keys: ['Shift+L'], icon: Moon },
    { ...toggling('minimap'), label: 'Minimap', icon: MapIcon },
    { ...toggling('wheelZooms'), label: 'Wheel zooms' },
  ]),
  ...grouped(
    { menu: 'View', group: 'preferences', submenu: 'Theme' },
    (['system', 'light', 'dark'] as const).map((theme) => ({
      id: `theme.${theme}`,
      label: sentenceCase(theme),
      checked: () => usePreferences.getState().theme === theme,
      run: () => usePreferences.setState({ theme }),
    })),
  ),
];
