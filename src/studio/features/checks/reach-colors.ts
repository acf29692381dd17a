/** Blue, yellow and magenta stay apart for colour-blind eyes, on stone and on paper. */
export const REACH_COLORS = {
  reached: { label: 'Reached', color: '#1fa2ff', opacity: 0.4 },
  narrow: { label: 'Too narrow', color: '#ffc400', opacity: 0.55 },
  sealed: { label: 'Sealed off', color: '#f5196b', opacity: 0.55 },
  meant: { label: 'Marked as meant', color: '#5eead4', opacity: 0.45 },
};
