import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { mixColors } from '../../../core/base/color.ts';
import { TOWER_COLORS } from '../../../core/generators/tower/colors.ts';
import { drawFloor, drawTower } from '../../../core/generators/tower/draw.ts';
import { tubeTops } from '../../../core/generators/tower/floors.ts';
import type { Tower } from '../../../core/generators/tower/tower.ts';
import { SliderField } from '../../widgets/fields.tsx';
import { DrawnPicture } from './Pictures.tsx';
import { useFloor, showFloor } from './shown-floor.ts';

const TowerScene = lazy(async () => ({ default: (await import('./TowerScene.tsx')).TowerScene }));

function FlatTower({ tower }: { tower: Tower }): ReactNode {
  return <DrawnPicture drawing={useMemo(() => drawTower(tower), [tower])} />;
}

function FloorMap({ tower }: { tower: Tower }): ReactNode {
  const floor = useFloor(tower);
  return (
    <figure className="floor-map" aria-label={`Map of floor ${floor}`}>
      <DrawnPicture drawing={useMemo(() => drawFloor(tower, floor), [tower, floor])} />
    </figure>
  );
}

/** The floor at which each tube ends. */
function Plan({ tower }: { tower: Tower }): ReactNode {
  const floor = useFloor(tower);
  const topOf = tubeTops(tower);
  const { columns, rows } = tower.grid;
  const square = (column: number, row: number): ReactNode => {
    const top = topOf(column, row);
    const background = mixColors('#5b6f8a', '#141c2b', top / tower.floors);
    const holdsCore = String(tower.tiers[0]!.squares[0]) === String([column, row]);
    return (
      <td
        key={column}
        data-ended={top < floor}
        style={{ background, boxShadow: holdsCore ? `inset 0 0 0 2px ${TOWER_COLORS.core}` : undefined }}
      >
        {top}
      </td>
    );
  };
  return (
    <table className="tower-plan" aria-label="Plan, with the top floor of each tube">
      <tbody>
        {Array.from({ length: rows }, (_, row) => (
          <tr key={row}>{Array.from({ length: columns }, (_, column) => square(column, row))}</tr>
        ))}
      </tbody>
    </table>
  );
}

export function TowerPreview({ model: tower }: { model: Tower }): ReactNode {
  const flat = <FlatTower tower={tower} />;
  return (
    <div className="tower-views">
      <div className="tower-scene">
        <Suspense fallback={flat}>
          <TowerScene tower={tower} fallback={flat} />
        </Suspense>
      </div>
      <Plan tower={tower} />
      <FloorMap tower={tower} />
    </div>
  );
}

export function TowerFloors({ model: tower }: { model: Tower }): ReactNode {
  return (
    <SliderField
      label="Show floor"
      hint="The floor that the map shows and the 3D view marks"
      integer
      min={1}
      max={tower.floors}
      value={useFloor(tower)}
      onChange={showFloor}
    />
  );
}
