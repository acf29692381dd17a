/** Blue, yellow and magenta stay apart for colour-blind eyes, on stone and on paper. */
export const REACH_COLORS = {
  reached: { label: 'Reached', color: '#1fa2ff', opacity: 0.4 },
  narrow: { label: 'Too narrow', color: '#ffc400', opacity: 0.55 },
  sealed: { label: 'Sealed off', color: '#f5196b', opacity: 0.55 },
  meant: { label: 'Marked as meant', color: '#5eead4', opacity: 0.45 },
};

export const ROUTE_COLORS = {
  oneWay: { label: 'One way', color: '#7c5cff', opacity: 0.5 },
  trap: { label: 'Trap', color: '#ff3b1d', opacity: 0.55 },
};

/** For the keys and abilities that open a level's places, in turn. */
export const OPENER_COLORS = ['#3ddc5a', '#ff8a1f', '#ff9de2', '#c6f432', '#f2f2f2', '#b07a3c'];

export interface Tint {
  label: string;
  color: string;
  opacity: number;
}
