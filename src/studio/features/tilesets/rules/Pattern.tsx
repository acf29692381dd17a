import { useRef, useState, type CSSProperties, type MouseEvent, type ReactNode } from 'react';
import { create } from 'zustand';
import { sameValue } from '../../../../core/base/same-value.ts';
import { testsAt, withTest } from '../../../../core/editing/tiles/rules.ts';
import { LIMITS } from '../../../../core/project/schema/limits.ts';
import type { Point } from '../../../../core/project/schema/shape.ts';
import type { CellTest } from '../../../../core/project/schema/tileset.ts';
import { beginEditGroup, endEditGroup } from '../../../state/history.ts';
import { Select } from '../../../widgets/inputs.tsx';
import { Segmented } from '../../../widgets/Segmented.tsx';
import { paintOf, termLabel, termOptions, type Terms } from './terms.ts';

type Asked = Pick<CellTest, 'is' | 'not'>;

const SENSES = [
  { value: 'is', label: 'Is' },
  { value: 'not', label: 'Is not' },
  { value: 'any', label: 'Any' },
] as const;

const usePen = create<{ term: string; sense: (typeof SENSES)[number]['value'] }>(() => ({ term: 'rock', sense: 'is' }));

function reachOf(pattern: readonly CellTest[]): number {
  return Math.max(0, ...pattern.flatMap(({ at }) => at.map(Math.abs)));
}

function cellsOf(reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, at) => [(at % side) - reach, Math.floor(at / side) - reach]);
}

function askedAt(pattern: readonly CellTest[], at: Point): Asked {
  const tests = testsAt(pattern, at);
  const not = tests.flatMap((test) => test.not ?? []);
  return { is: tests.find((test) => test.is)?.is, not: not.length > 0 ? not : undefined };
}

function describe({ is, not }: Asked): string {
  const words = [is && `is ${is.map(termLabel).join(' or ')}`, not && `is not ${not.map(termLabel).join(' or ')}`];
  return words.filter(Boolean).join(', and ') || 'anything';
}

/** A cell has the colours of what it must be. One that must not be something has those, crossed out. */
function lookOf({ is, not }: Asked, terms: Terms): { style: CSSProperties; 'data-not'?: '' } {
  const named = is ?? not;
  return { style: { background: named && paintOf(named, terms) }, 'data-not': not && '' };
}

export function PatternThumb({ pattern, terms }: { pattern: readonly CellTest[]; terms: Terms }): ReactNode {
  const reach = Math.max(1, reachOf(pattern));
  return (
    <span className="pattern pattern-thumb" style={{ '--side': 2 * reach + 1 } as CSSProperties} aria-hidden>
      {pattern.map((test, index) => {
        const { style, ...rest } = lookOf(test, terms);
        const gridArea = `${test.at[1] + reach + 1} / ${test.at[0] + reach + 1}`;
        return <span key={index} style={{ ...style, gridArea }} {...rest} />;
      })}
    </span>
  );
}

interface PatternEditorProps {
  pattern: readonly CellTest[];
  terms: Terms;
  onChange: (change: (pattern: readonly CellTest[]) => CellTest[]) => void;
}

export function PatternEditor({ pattern, terms, onChange }: PatternEditorProps): ReactNode {
  const pen = usePen();
  const [wantedReach, setReach] = useState(1);
  const [focused, setFocused] = useState<Point>([0, 0]);
  /** What a drag puts in every cell that it enters. */
  const dragged = useRef<{ asked?: Asked }>(undefined);
  const reach = Math.max(wantedReach, reachOf(pattern));
  const used = new Set(pattern.flatMap(({ is = [], not = [] }) => [...is, ...not]));

  /** Painting what a cell already asks clears it. With Shift, the term joins or leaves those that are there. */
  function painted(at: Point, { button, shiftKey }: MouseEvent): Asked | undefined {
    const [was, sense] = [askedAt(pattern, at), button === 2 ? 'not' : pen.sense];
    if (sense === 'any') return undefined;
    const named = [...new Set(shiftKey ? was[sense] : []).symmetricDifference(new Set([pen.term]))];
    const asked = { ...(shiftKey && was), [sense]: named.length > 0 ? named : undefined };
    return sameValue(asked, was) || sameValue(asked, {}) ? undefined : asked;
  }

  const put = (at: Point, asked?: Asked): void => onChange((current) => withTest(current, at, asked));

  function startDrag(at: Point, event: MouseEvent): void {
    const end = (): void => {
      dragged.current = undefined;
      endEditGroup();
    };
    // A field that still has the keys ends its own edits as it lets go.
    (event.currentTarget as HTMLElement).focus();
    beginEditGroup();
    addEventListener('pointerup', end, { once: true });
    dragged.current = { asked: painted(at, event) };
    put(at, dragged.current.asked);
  }

  const cell = (at: Point, index: number): ReactNode => {
    const asked = askedAt(pattern, at);
    const isCentre = at[0] === 0 && at[1] === 0;
    const isStop = focused.some((along) => Math.abs(along) > reach) ? isCentre : sameValue(at, focused);
    return (
      <button
        key={at.join()}
        type="button"
        aria-label={`Cell ${at.join(', ')}: ${describe(asked)}`}
        title={describe(asked)}
        data-centre={isCentre || undefined}
        tabIndex={isStop ? 0 : -1}
        {...lookOf(asked, terms)}
        onFocus={() => setFocused(at)}
        onPointerDown={(event) => event.button !== 1 && startDrag(at, event)}
        onPointerEnter={({ buttons }) => buttons > 0 && dragged.current && put(at, dragged.current.asked)}
        onClick={(event) => event.detail === 0 && put(at, painted(at, event))}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={(event) => {
          const side = 2 * reach + 1;
          const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
          if (!step) return;
          event.preventDefault();
          (event.currentTarget.parentElement!.children[index + step] as HTMLElement | undefined)?.focus();
        }}
      />
    );
  };

  const sizes = Array.from({ length: LIMITS.ruleReach + 1 }, (_, each) => ({
    value: String(each),
    label: `${2 * each + 1} × ${2 * each + 1}`,
  }));
  return (
    <>
      <div className="row">
        <span className="term-chip" style={{ background: paintOf([pen.term], terms) }} />
        <Select
          aria-label="Paint the pattern with"
          value={pen.term}
          options={termOptions(terms)}
          onChange={(term) => usePen.setState({ term })}
        />
      </div>
      <div className="row pattern-pen">
        <Segmented
          label="A painted cell"
          value={pen.sense}
          options={SENSES}
          onChange={(sense) => usePen.setState({ sense })}
        />
        <Select
          aria-label="Size of the pattern"
          value={String(reach)}
          options={sizes.slice(reachOf(pattern))}
          onChange={(size) => setReach(Number(size))}
        />
      </div>
      <div className="row pattern-row">
        <fieldset className="pattern" aria-label="Pattern" style={{ '--side': 2 * reach + 1 } as CSSProperties}>
          {cellsOf(reach).map(cell)}
        </fieldset>
        <div className="pattern-legend">
          {Array.from(used, (term) => (
            <button key={term} type="button" className="row" onClick={() => usePen.setState({ term })}>
              <span className="term-chip" style={{ background: paintOf([term], terms) }} />
              <span className="truncate">{termLabel(term)}</span>
            </button>
          ))}
          <small className="muted">
            Right click: is not
            <br />
            Shift+click: or
          </small>
        </div>
      </div>
    </>
  );
}
