import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { tileSeenAt } from '../../../core/editing/tiles/rule-traces.ts';
import { partsAt, rulesOfGroup, type RulePath } from '../../../core/editing/tiles/rules.ts';
import { useHover } from '../../commands/pointer.ts';
import type { Command } from '../../state/command.ts';
import { currentLevel, studio, useStudio } from '../../state/store.ts';
import { openTilesetEditor } from '../tilesets/open-editor.tsx';
import { choosePart } from '../tilesets/rules/chosen-part.ts';

/** What put the tile under the pointer there. Only a tileset's own rules have a path. */
function pointedSource(): { text: string; path?: RulePath } | undefined {
  const { project, view, interaction } = studio();
  const [level, point] = [currentLevel(studio()), useHover.getState().pointer?.point];
  const seen = view === 'tiles' && !interaction && point && tileSeenAt(project, level, point);
  if (!seen) return undefined;
  const { layer, tile } = seen;
  if ('hand' in tile.by) return { text: `${layer.name} › by hand` };
  const path = { tileset: level.tileset, layer: layer.id, ...tile.by };
  const { group, rule } = partsAt(project, path);
  if (!group || !rule) return { text: `${layer.name} › built-in rule for ${tile.sheet.name}` };
  return { text: `${layer.name} › ${group.name} › rule ${rulesOfGroup(project, group).indexOf(rule) + 1}`, path };
}

export function PointedTile(): ReactNode {
  useHover();
  useStudio();
  const source = pointedSource();
  return source && <span className="tile-source truncate">{source.text}</span>;
}

export const openRuleCommand: Command = {
  id: 'tile.rule',
  label: 'Open the rule under the pointer…',
  menu: 'Level',
  group: 'rule',
  keys: ['U'],
  icon: Workflow,
  contextual: true,
  enabled: () => pointedSource()?.path !== undefined,
  run() {
    choosePart(pointedSource()!.path!, useHover.getState().pointer!.point);
    openTilesetEditor({ pane: 'rules' });
  },
};
