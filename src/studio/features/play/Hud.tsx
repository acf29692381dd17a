import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { markerLabel } from '../../../core/editing/objects/marker-kind.ts';
import type { Visit } from '../../../core/play/movement/visit.ts';
import { actsAs } from '../../../core/project/marker-traits.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { counted } from '../../../core/project/names.ts';
import { playerOf } from '../../../core/project/schema/player.ts';
import { Button } from '../../widgets/Button.tsx';
import { MarkerBadge } from '../markers/icons.tsx';
import type { Playthrough } from './playthrough.ts';

type Hint = [key: string, does: string];

/** What the keys do here and now. */
function hintsFor({ level, motion: { stance }, course: { surroundings } }: Visit): Hint[] {
  if (level.view === 'top') return [['Arrows', stance === 'wading' ? 'wade' : 'walk']];
  if (stance === 'swimming')
    return [
      ['Arrows', 'swim'],
      ['Space', 'jump out'],
    ];
  if (stance === 'climbing')
    return [
      ['Arrows', 'climb'],
      ['Space', 'jump off'],
    ];
  const hints: Hint[] = [
    ['← →', 'run'],
    ['Space', 'jump'],
  ];
  if (surroundings.offers('ladder')) hints.push(['↑ ↓', 'climb']);
  if (surroundings.offers('platform')) hints.push(['↓', 'drop through']);
  return hints;
}

const MOST_HELD = 8;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

function Held({ game }: Pick<Visit, 'game'>): ReactNode {
  const carried = game.held.values().filter((marker) => !actsAs(game.project, marker, 'ability'));
  const groups = Map.groupBy(carried, (marker) => (marker.type === 'item' ? 'items' : markerLabel(marker)));
  return (
    <ul aria-label="Carried">
      {[...groups].slice(-MOST_HELD).map(([label, markers]) => (
        <li key={label} className="hud-chip">
          <MarkerBadge type={markerTypeNamed(game.project, markers[0]!.type)} />
          <span className="truncate">
            {markers.length === 1 ? markerLabel(markers[0]!) : `${label} × ${markers.length}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Abilities({ game: { project, powers } }: Pick<Visit, 'game'>): ReactNode {
  const names = [...powers.abilities].slice(-MOST_HELD);
  if (powers.jump !== playerOf(project).jump) names.push(`jump of ${counted(powers.jump, 'cell')}`);
  if (powers.airJumps > 0) names.push(counted(powers.airJumps, 'air jump'));
  return (
    names.length > 0 && (
      <ul aria-label="Abilities">
        {names.map((name, at) => (
          <li key={at} className="hud-chip">
            <MarkerBadge type={markerTypeNamed(project, 'ability')} />
            <span className="truncate">{name}</span>
          </li>
        ))}
      </ul>
    )
  );
}

export function Hud({ playthrough, onStop }: { playthrough: Playthrough; onStop: () => void }): ReactNode {
  const { visit, phase, seconds, hurtAt } = playthrough;
  const message = phase === 'playing' ? playthrough.message : '';
  return (
    <div className="hud">
      {hurtAt !== undefined && <div key={hurtAt} className="hud-hurt" />}
      {visit && (
        <div className="hud-top">
          <p className="hud-chip">
            <b className="truncate">{visit.level.name}</b>
            <span className="muted">{clock(seconds)}</span>
            <span className="muted hud-cell" title="The player’s cell">
              {Math.floor(visit.motion.x)}, {Math.floor(visit.motion.y)}
            </span>
          </p>
          <Held game={visit.game} />
          <Abilities game={visit.game} />
        </div>
      )}
      {phase === 'loading' && <p className="hud-chip hud-loading">Loading…</p>}
      {phase === 'finished' && (
        <section className="hud-finish" aria-label="Finished">
          <h2>You reached the exit</h2>
          <p className="muted">It took {clock(seconds)}.</p>
          <div className="row">
            <Button icon={RotateCcw} onClick={() => playthrough.restart()}>
              Play again
            </Button>
            <Button variant="primary" onClick={onStop}>
              Back to editing
            </Button>
          </div>
        </section>
      )}
      <div className="hud-bottom">
        <output className={message ? 'hud-chip' : undefined}>{message}</output>
        <p className="hud-chip hud-hints">
          {[...(visit ? hintsFor(visit) : []), ['R', 'restart'], ['Esc', 'back']].map(([key, does]) => (
            <span key={key}>
              <kbd className="keycap">{key}</kbd> {does}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
