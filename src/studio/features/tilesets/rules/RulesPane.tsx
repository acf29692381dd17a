import { ArrowDown, ArrowUp, CopyPlus, Plus, Shapes, Trash2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { addGroup, addLayer, addRule, newRule, partsAt, type RulePath } from '../../../../core/editing/tiles/rules.ts';
import type { Project } from '../../../../core/project/schema/project.ts';
import { useStudio } from '../../../state/store.ts';
import { Button, IconButton } from '../../../widgets/Button.tsx';
import { useChosenSheet, useTilesetEditor, type PaneProps } from '../parts/editor-state.ts';
import { useChosenPart } from './chosen-part.ts';
import { MatchView } from './MatchView.tsx';
import { GroupForm, LayerForm } from './OwnerForms.tsx';
import { addAndChoose, duplicate, isWritten, move, nounOf, remove, unfold } from './part-actions.ts';
import { RuleForm, RuleSheet } from './RuleForm.tsx';
import { RuleTree } from './RuleTree.tsx';
import { openSetsDialog } from './SetsDialog.tsx';
import { useTerms } from './terms.ts';
import './rules.css';

/** As much as is still there of what was chosen, here or in another pane. Failing that, the top layer. */
function chosenIn(
  project: Project,
  { id, layers }: PaneProps['tileset'],
  wanted?: RulePath,
  groupId?: string,
): RulePath {
  const home =
    layers.find(({ groups }) => groups.some((group) => group.id === groupId)) ??
    layers.find((layer) => layer.id === wanted?.layer) ??
    layers.at(-1);
  const path = {
    tileset: id,
    layer: home?.id ?? '',
    group: groupId,
    rule: wanted?.group === groupId ? wanted?.rule : undefined,
  };
  const { group, rule } = partsAt(project, path);
  return { ...path, group: group?.id, rule: rule?.id };
}

function Adders({ path }: { path: RulePath }): ReactNode {
  const { layer, rule } = partsAt(
    useStudio((state) => state.project),
    path,
  );
  const lastSheet = useChosenSheet()?.id;
  const sheet = rule?.sheet ?? lastSheet;
  const addOneRule = (): void =>
    addAndChoose('Add rule', (project) => {
      const [withLayer, inLayer] = layer ? [project, path] : addLayer(project, path);
      const [withGroup, inGroup] = inLayer.group === undefined ? addGroup(withLayer, inLayer) : [withLayer, inLayer];
      return addRule(withGroup, inGroup, newRule(sheet!));
    });
  return (
    <div className="row">
      <Button
        className="grow"
        icon={Plus}
        aria-label="Add layer"
        onClick={() => addAndChoose('Add layer', (project) => addLayer(project, path))}
      >
        Layer
      </Button>
      <Button
        className="grow"
        icon={Plus}
        aria-label="Add group"
        disabled={!layer}
        onClick={() => addAndChoose('Add group', (project) => addGroup(project, path))}
      >
        Group
      </Button>
      <Button className="grow" icon={Plus} aria-label="Add rule" disabled={!sheet} onClick={addOneRule}>
        Rule
      </Button>
    </div>
  );
}

export function RulesPane({ tileset }: PaneProps): ReactNode {
  const project = useStudio((state) => state.project);
  const wanted = useChosenPart((state) => state.path);
  const groupId = useTilesetEditor((state) => state.groupId);
  const path = useMemo(() => chosenIn(project, tileset, wanted, groupId), [project, tileset, wanted, groupId]);
  const terms = useTerms(tileset);
  const { layer, group, rule } = partsAt(project, path);
  const [noun, isFixed] = [nounOf(path), isWritten(project, path)];
  const disabled = isFixed || !layer;
  return (
    <>
      <div className="editor-column rule-list">
        <Adders path={path} />
        <RuleTree tileset={tileset} chosen={path} terms={terms} />
        <div className="row">
          <IconButton icon={ArrowUp} label={`Move ${noun} up`} disabled={disabled} onClick={() => move(path, -1)} />
          <IconButton icon={ArrowDown} label={`Move ${noun} down`} disabled={disabled} onClick={() => move(path, 1)} />
          <IconButton icon={CopyPlus} label={`Duplicate ${noun}`} disabled={!layer} onClick={() => duplicate(path)} />
          <IconButton icon={Trash2} label={`Delete ${noun}`} disabled={disabled} onClick={() => remove(path)} />
          <span className="grow" />
          <Button variant="quiet" icon={Shapes} onClick={() => openSetsDialog(tileset.id)}>
            Sets…
          </Button>
        </div>
      </div>
      <div className="editor-column">
        {group?.terrain && (isFixed || !rule) && (
          <>
            <p className="muted">A terrain writes {rule ? 'this rule' : 'these rules'} from the marks on its tiles.</p>
            <Button onClick={() => unfold(path)}>Turn into ordinary rules</Button>
          </>
        )}
        {rule ? (
          <fieldset className="stack rule-form" aria-label="Rule" disabled={isFixed} inert={isFixed}>
            <RuleForm {...{ tileset, path, rule, terms }} />
          </fieldset>
        ) : group ? (
          <GroupForm key={group.id} {...{ tileset, path, group }} />
        ) : (
          layer && <LayerForm key={layer.id} {...{ tileset, path, layer }} />
        )}
        {!rule && (
          <p className="muted">
            {project.sheets?.length
              ? 'A rule puts a tile wherever its pattern fits. What is higher in the list is drawn on top.'
              : 'Rules take their tiles from a sheet. Add one first.'}
          </p>
        )}
      </div>
      <div className="stack grow">
        {rule && <RuleSheet {...{ path, rule, isFixed }} />}
        <MatchView path={path} />
      </div>
    </>
  );
}
