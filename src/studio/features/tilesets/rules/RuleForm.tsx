import { Dices, FlipHorizontal2, FlipVertical2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { sameValue } from '../../../../core/base/same-value.ts';
import { randomSeed } from '../../../../core/editing/objects/shape-kind.ts';
import { changeRule, rehomePart, type RulePath } from '../../../../core/editing/tiles/rules.ts';
import { roundStored } from '../../../../core/project/create.ts';
import { LIMITS } from '../../../../core/project/schema/limits.ts';
import type { TileAddress } from '../../../../core/project/schema/sheet.ts';
import type { Rule } from '../../../../core/project/schema/tileset.ts';
import { edit } from '../../../state/history.ts';
import { useStudio } from '../../../state/store.ts';
import { IconButton } from '../../../widgets/Button.tsx';
import { Field, NumberField, SelectField, SliderField, SwitchField } from '../../../widgets/fields.tsx';
import { NumberInput, optionsOf, Select } from '../../../widgets/inputs.tsx';
import { Segmented } from '../../../widgets/Segmented.tsx';
import type { PaneProps } from '../parts/editor-state.ts';
import { TilePicker } from '../parts/TilePicker.tsx';
import { ChoiceThumb } from './ChoiceThumb.tsx';
import { PairField } from './PairField.tsx';
import { addAndChoose } from './part-actions.ts';
import { PatternEditor } from './Pattern.tsx';
import { termOptions, type Terms } from './terms.ts';

interface RuleProps extends PaneProps {
  path: RulePath;
  rule: Rule;
  terms: Terms;
}

const PIXELS = { integer: true, min: -LIMITS.sheetTile, max: LIMITS.sheetTile };
const PERCENT = { min: 0, max: 100 };
export const QUARTER_NAMES = ['Top left', 'Top right', 'Bottom left', 'Bottom right'];
const QUARTERS = ['Whole tile', ...QUARTER_NAMES].map((label, at) => ({
  value: String(at - 1),
  label,
}));

/** How the user likes to work, from one rule to the next. */
const useHabits = create<{ block: 'variants' | 'stamp'; showsMore: boolean }>(() => ({
  block: 'variants',
  showsMore: false,
}));

function setter(path: RulePath): (changes: Partial<Rule>) => void {
  return (changes) => edit('Change rule', (project) => changeRule(project, path, (rule) => ({ ...rule, ...changes })));
}

function Choices({ path, rule: { choices, sheet: sheetId } }: RuleProps): ReactNode {
  const set = setter(path);
  const sheet = useStudio(({ project }) => project.sheets?.find(({ id }) => id === sheetId));
  if (!sheet || choices.length === 0) return <p className="muted">No tiles yet. Click some on the sheet.</p>;
  return (
    <ul className="rule-choices" aria-label="Tiles of the rule">
      {choices.map((choice, at) => (
        <li key={at} className="row">
          <ChoiceThumb sheet={sheet} tiles={choice.tiles} />
          <NumberInput
            aria-label={`Weight of tile ${at + 1}`}
            title="Weight"
            min={0}
            max={1_000_000}
            value={choice.weight}
            onChange={(weight) => set({ choices: choices.with(at, { ...choice, weight }) })}
          />
          <IconButton
            icon={X}
            label={`Remove tile ${at + 1}`}
            onClick={() => set({ choices: choices.toSpliced(at, 1) })}
          />
        </li>
      ))}
    </ul>
  );
}

function WhereItRuns({ path, rule, terms }: RuleProps): ReactNode {
  const set = setter(path);
  const { noise } = rule;
  return (
    <>
      <SelectField
        label="Outside"
        hint="What the pattern finds beyond the level’s edge"
        value={rule.outside ?? ''}
        options={[{ value: '', label: 'No match' }, ...termOptions(terms)]}
        onChange={(outside) => set({ outside: outside || undefined })}
      />
      <PairField
        label="Every"
        hint="It runs in every nth column and row"
        integer
        min={1}
        value={rule.modulo}
        onChange={(modulo) => set({ modulo })}
      />
      <PairField
        label="From"
        hint="The first of those columns and rows"
        integer
        value={rule.phase}
        onChange={(phase) => set({ phase })}
      />
      <SelectField
        label="Checker"
        hint="Shifts every other one of those rows or columns by a cell"
        value={rule.checker ?? 'off'}
        options={optionsOf(['off', 'horizontal', 'vertical'] as const)}
        onChange={(checker) => set({ checker: checker === 'off' ? undefined : checker })}
      />
      <SwitchField
        label="Patches"
        hint="Noise keeps the rule to about half of the level"
        value={noise !== undefined}
        onChange={(isOn) => set({ noise: isOn ? { scale: 0.2, octaves: 2, seed: randomSeed() } : undefined })}
      />
      {noise && (
        <>
          <NumberField
            label="Scale"
            hint="Less gives larger patches"
            min={0}
            max={100}
            step={0.05}
            value={noise.scale}
            onChange={(scale) => set({ noise: { ...noise, scale } })}
          />
          <NumberField
            label="Octaves"
            hint="More gives rougher patches"
            integer
            min={1}
            max={8}
            value={noise.octaves}
            onChange={(octaves) => set({ noise: { ...noise, octaves } })}
          />
          <NumberField
            label="Patch seed"
            integer
            value={noise.seed}
            onChange={(seed) => set({ noise: { ...noise, seed } })}
          />
        </>
      )}
      <NumberField
        label="Seed"
        hint="Decides the rule’s chances and variants"
        integer
        value={rule.seed}
        onChange={(seed) => set({ seed })}
        after={<IconButton icon={Dices} label="Reroll the rule" onClick={() => set({ seed: randomSeed() })} />}
      />
    </>
  );
}

function HowItDraws({ path, rule }: RuleProps): ReactNode {
  const set = setter(path);
  const jitter = rule.jitter ?? [
    [0, 0],
    [0, 0],
  ];
  const setJitter = (axis: number, range: [number, number]): void => {
    const next = jitter.with(axis, range) as Rule['jitter'];
    set({ jitter: next!.flat().some(Boolean) ? next : undefined });
  };
  return (
    <>
      <SliderField
        label="Opacity"
        {...PERCENT}
        value={roundStored(rule.opacity * 100)}
        onChange={(percent) => set({ opacity: percent / 100 })}
      />
      <PairField
        label="Offset"
        hint="In the sheet’s pixels"
        {...PIXELS}
        value={rule.offset}
        onChange={(offset) => set({ offset })}
      />
      {['x', 'y'].map((name, axis) => (
        <PairField
          key={name}
          label={`Jitter ${name}`}
          hint="The least and most of a random offset, in the sheet’s pixels"
          names={['least', 'most']}
          {...PIXELS}
          value={jitter[axis]!}
          onChange={(range) => setJitter(axis, range)}
        />
      ))}
      <PairField
        label="Pivot"
        hint="The part of a stamp that lies on the cell: 0 is its left or top, and 1 its right or bottom"
        min={0}
        max={1}
        step={0.5}
        value={rule.pivot}
        onChange={(pivot) => set({ pivot })}
      />
      <SelectField
        label="Draws"
        value={String(rule.quarter ?? -1)}
        options={QUARTERS}
        onChange={(quarter) => set({ quarter: quarter === '-1' ? undefined : Number(quarter) })}
      />
    </>
  );
}

export function RuleForm(props: RuleProps): ReactNode {
  const { tileset, path, rule, terms } = props;
  const set = setter(path);
  const { showsMore } = useHabits();
  const homes = tileset.layers.toReversed().flatMap((layer) => layer.groups.map((group) => ({ layer, group })));
  return (
    <>
      <PatternEditor
        key={rule.id}
        pattern={rule.pattern}
        terms={terms}
        onChange={(change) =>
          edit('Paint pattern', (project) =>
            changeRule(project, path, (now) => ({ ...now, pattern: change(now.pattern) })),
          )
        }
      />
      <Choices {...props} />
      <Field label="Mirror" hint="Also tries the pattern mirrored, and flips the tile to match">
        {() => (
          <>
            <IconButton
              icon={FlipVertical2}
              label="Mirror left to right"
              aria-pressed={rule.flipX}
              onClick={() => set({ flipX: !rule.flipX })}
            />
            <IconButton
              icon={FlipHorizontal2}
              label="Mirror top to bottom"
              aria-pressed={rule.flipY}
              onClick={() => set({ flipY: !rule.flipY })}
            />
          </>
        )}
      </Field>
      <SliderField
        label="Chance"
        hint="In percent"
        {...PERCENT}
        value={roundStored(rule.chance * 100)}
        onChange={(percent) => set({ chance: percent / 100 })}
      />
      <SwitchField
        label="Stops"
        hint="After a match, no rule under it in this layer runs in the cell"
        value={rule.stops}
        onChange={(stops) => set({ stops })}
      />
      <details open={showsMore} onToggle={({ currentTarget }) => useHabits.setState({ showsMore: currentTarget.open })}>
        <summary>More options</summary>
        <div className="stack">
          <WhereItRuns {...props} />
          <HowItDraws {...props} />
          <SelectField
            label="Group"
            value={String(homes.findIndex(({ layer, group }) => layer.id === path.layer && group.id === path.group))}
            options={homes.map(({ layer, group }, at) => ({
              value: String(at),
              label: `${layer.name} › ${group.name}`,
            }))}
            onChange={(at) => {
              const { layer, group } = homes[Number(at)]!;
              const home = { tileset: tileset.id, layer: layer.id, group: group.id };
              addAndChoose('Move rule', (project) => rehomePart(project, path, home));
            }}
          />
        </div>
      </details>
    </>
  );
}

/** The rule's sheet, on which its tiles are chosen. */
export function RuleSheet({ path, rule, isFixed }: Pick<RuleProps, 'path' | 'rule'> & { isFixed: boolean }): ReactNode {
  const sheets = useStudio(({ project }) => project.sheets) ?? [];
  const sheet = sheets.find(({ id }) => id === rule.sheet);
  const { block } = useHabits();
  const set = setter(path);

  /** Picking what the rule already has takes it away. */
  function pick(tiles: TileAddress[], erases: boolean): void {
    const picked = block === 'stamp' ? [tiles] : tiles.map((tile) => [tile]);
    const lacking = picked.filter((each) => !rule.choices.some((choice) => sameValue(choice.tiles, each)));
    const isHit = (choice: Rule['choices'][number]): boolean =>
      erases
        ? choice.tiles.some((own) => tiles.some((tile) => sameValue(own, tile)))
        : picked.some((each) => sameValue(choice.tiles, each));
    if (erases || lacking.length === 0) set({ choices: rule.choices.filter((choice) => !isHit(choice)) });
    else set({ choices: [...rule.choices, ...lacking.map((each) => ({ tiles: each, weight: 1 }))] });
  }

  const sheetChoice = (sheets.length > 1 || !sheet) && (
    <Select
      aria-label="Sheet of the rule"
      value={rule.sheet}
      options={sheets.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => set({ sheet: id })}
    />
  );
  const bar = (
    <>
      {sheetChoice}
      <Segmented
        label="A dragged block is"
        value={block}
        options={optionsOf(['variants', 'stamp'] as const)}
        onChange={(next) => useHabits.setState({ block: next })}
      />
    </>
  );
  if (!sheet) return !isFixed && sheetChoice;
  const chosen = rule.choices.flatMap(({ tiles }) => tiles);
  return (
    <TilePicker key={sheet.id} sheet={sheet} chosen={chosen} onPick={isFixed ? () => {} : pick} bar={!isFixed && bar} />
  );
}
