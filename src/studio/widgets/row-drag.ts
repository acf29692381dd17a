import { useState, type PointerEvent as ReactPointerEvent, type RefObject } from 'react';

const DRAG_THRESHOLD = 4;

interface RowDrag {
  drag: { from: number; to: number } | undefined;
  startDrag: (press: ReactPointerEvent<HTMLElement>, id: string, from: number) => void;
}

/** Reordering a list's rows by dragging. Escape gives the drag up. */
export function useRowDrag(
  list: RefObject<HTMLElement | null>,
  onMove: (id: string, rowsDown: number) => void,
): RowDrag {
  const [drag, setDrag] = useState<RowDrag['drag']>();

  const startDrag: RowDrag['startDrag'] = ({ button, clientY, pointerId, currentTarget }, id, from) => {
    if (button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let to: number | undefined;
    const end = (): void => {
      listening.abort();
      setDrag(undefined);
    };
    const move = (event: PointerEvent): void => {
      if (to === undefined && Math.abs(event.clientY - clientY) < DRAG_THRESHOLD) return;
      const rows = [...list.current!.children];
      to = Math.max(
        0,
        rows.findLastIndex((row) => row.getBoundingClientRect().top <= event.clientY),
      );
      rows[to]!.scrollIntoView({ block: 'nearest' });
      setDrag({ from, to });
    };
    const drop = (): void => {
      end();
      if (to !== undefined) onMove(id, to - from);
    };
    currentTarget.setPointerCapture(pointerId);
    window.addEventListener('pointermove', move, options);
    window.addEventListener('pointerup', drop, options);
    window.addEventListener('pointercancel', end, options);
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && end(), options);
  };

  return { drag, startDrag };
}
