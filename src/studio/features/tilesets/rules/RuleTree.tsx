import { ChevronDown, ChevronRight, Eye, EyeOff, Layers } from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import {
  changeGroup,
  changeLayer,
  changeRule,
  rulesOfGroup,
  type RulePath,
} from '../../../../core/editing/tiles/rules.ts';
import type { Identified } from '../../../../core/project/collections.ts';
import type { Project } from '../../../../core/project/schema/project.ts';
import type { Rule, RuleGroup, TilesetLayer } from '../../../../core/project/schema/tileset.ts';
import { edit } from '../../../state/history.ts';
import { studio, useStudio } from '../../../state/store.ts';
import { Button } from '../../../widgets/Button.tsx';
import { useRowDrag } from '../../../widgets/row-drag.ts';
import type { PaneProps } from '../parts/editor-state.ts';
import { ChoiceThumb } from './ChoiceThumb.tsx';
import { choosePart } from './chosen-part.ts';
import { isWritten, move, nounOf, remove } from './part-actions.ts';
import { PatternThumb } from './Pattern.tsx';
import { QUARTER_NAMES } from './RuleForm.tsx';
import type { Terms } from './terms.ts';

const MOST_THUMBS = 3;

interface Row {
  path: RulePath;
  name: string;
  content: ReactNode;
  isOn: boolean;
  /** Without it the row cannot be switched off. */
  switched?: (project: Project) => Project;
  inner?: ReactNode;
}

function isSamePath(a: RulePath, b: RulePath): boolean {
  return a.layer === b.layer && a.group === b.group && a.rule === b.rule;
}

function onRowKey(event: KeyboardEvent<HTMLElement>, path: RulePath): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const isFixed = isWritten(studio().project, path);
  const rows = [...event.currentTarget.closest('.rule-tree')!.querySelectorAll<HTMLElement>('.row-name')];
  if (step && !event.altKey) rows[rows.indexOf(event.currentTarget) + step]?.click();
  else if (step && !isFixed) move(path, step);
  else if (event.key === 'Delete' && !event.repeat && !isFixed) remove(path);
  else return;
  event.preventDefault();
}

/** Layers, the groups of one, or the rules of one. A row is dragged among its own kind. */
function Rows<T extends Identified>(props: {
  items: T[];
  rowOf: (item: T, at: number) => Row;
  chosen: RulePath;
}): ReactNode {
  const { items, rowOf, chosen } = props;
  const list = useRef<HTMLUListElement>(null);
  const rows = items.map(rowOf);
  const { drag, startDrag } = useRowDrag(list, (id, rowsDown) =>
    move(rows[items.findIndex((item) => item.id === id)]!.path, rowsDown),
  );
  return (
    <ul ref={list} className="ordered-list">
      {rows.map(({ path, name, content, isOn, switched, inner }, at) => {
        const [isChosen, { id }] = [isSamePath(path, chosen), items[at]!];
        const drop = drag?.to === at && drag.to !== drag.from ? (drag.to < drag.from ? 'above' : 'below') : undefined;
        return (
          <li key={id} data-dragged={drag?.from === at || undefined} data-drop={drop}>
            <div className={`list-row of-${nounOf(path)}`} data-current={isChosen} data-off={!isOn || undefined}>
              <button
                type="button"
                className="row-name"
                aria-label={name}
                aria-current={isChosen}
                tabIndex={isChosen ? 0 : -1}
                onClick={() => choosePart(path)}
                onPointerDown={(event) => switched && startDrag(event, id, at)}
                onKeyDown={(event) => onRowKey(event, path)}
              >
                {content}
              </button>
              {switched && (
                <Button
                  variant="quiet"
                  className="icon-only"
                  icon={isOn ? Eye : EyeOff}
                  aria-label={`Switch ${isOn ? 'off' : 'on'} ${name}`}
                  tabIndex={isChosen ? 0 : -1}
                  onClick={() => edit(`Switch ${nounOf(path)} ${isOn ? 'off' : 'on'}`, switched)}
                />
              )}
            </div>
            {inner}
          </li>
        );
      })}
    </ul>
  );
}

const RuleSummary = memo(function RuleSummary({ rule, terms }: { rule: Rule; terms: Terms }): ReactNode {
  const sheet = useStudio(({ project }) => project.sheets?.find(({ id }) => id === rule.sheet));
  const { choices, chance, flipX, flipY, quarter } = rule;
  const notes = [
    choices.length === 0 && 'no tiles',
    choices.length > MOST_THUMBS && `+${choices.length - MOST_THUMBS}`,
    chance < 1 && `${Math.round(chance * 100)}%`,
    quarter !== undefined && `${QUARTER_NAMES[quarter]!.toLowerCase()} ¼`,
    flipX && '↔',
    flipY && '↕',
  ];
  return (
    <>
      <PatternThumb pattern={rule.pattern} terms={terms} />
      {sheet &&
        choices.slice(0, MOST_THUMBS).map(({ tiles }, at) => <ChoiceThumb key={at} sheet={sheet} tiles={tiles} />)}
      <small className="muted truncate">{notes.filter(Boolean).join(' ')}</small>
    </>
  );
});

/** From the top down, as they are drawn. Only the chosen group shows its rules. */
export function RuleTree({ tileset, chosen, terms }: PaneProps & { chosen: RulePath; terms: Terms }): ReactNode {
  const tree = useRef<HTMLDivElement>(null);
  const project = useStudio((state) => state.project);

  useEffect(() => {
    const row = tree.current!.querySelector<HTMLElement>('[aria-current=true]');
    row?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement?.matches('.row-name, body, .dialog')) row?.focus();
  }, [chosen.layer, chosen.group, chosen.rule, tileset]);

  const ruleRow =
    (group: RuleGroup, home: RulePath) =>
    (rule: Rule, at: number): Row => {
      const path = { ...home, rule: rule.id };
      const switched = (from: Project): Project => changeRule(from, path, () => ({ ...rule, active: !rule.active }));
      return {
        path,
        name: `Rule ${at + 1}`,
        isOn: rule.active,
        switched: at < (group.rules?.length ?? 0) ? switched : undefined,
        content: (
          <>
            <small className="muted rule-number">{at + 1}</small>
            <RuleSummary rule={rule} terms={terms} />
          </>
        ),
      };
    };

  const groupRow =
    (home: RulePath) =>
    (group: RuleGroup): Row => {
      const path = { ...home, group: group.id };
      const isOpen = chosen.layer === home.layer && chosen.group === group.id;
      const note = group.terrain ? 'terrain' : group.optional ? 'optional' : (group.rules?.length ?? 0);
      return {
        path,
        name: group.name,
        isOn: group.active,
        switched: (from) => changeGroup(from, path, () => ({ ...group, active: !group.active })),
        content: (
          <>
            {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
            <span className="truncate grow">{group.name}</span>
            <small className="muted">{note}</small>
          </>
        ),
        inner: isOpen && <Rows items={rulesOfGroup(project, group)} rowOf={ruleRow(group, path)} chosen={chosen} />,
      };
    };

  const layerRow = (layer: TilesetLayer): Row => {
    const path = { tileset: tileset.id, layer: layer.id };
    return {
      path,
      name: layer.name,
      isOn: !layer.hidden,
      switched: (from) => changeLayer(from, path, () => ({ ...layer, hidden: !layer.hidden })),
      content: (
        <>
          <Layers aria-hidden />
          <b className="truncate grow">{layer.name}</b>
          {layer.inFront && <small className="muted">in front</small>}
        </>
      ),
      inner: <Rows items={layer.groups} rowOf={groupRow(path)} chosen={chosen} />,
    };
  };

  return (
    <div ref={tree} className="rule-tree">
      <Rows items={tileset.layers.toReversed()} rowOf={layerRow} chosen={chosen} />
    </div>
  );
}
