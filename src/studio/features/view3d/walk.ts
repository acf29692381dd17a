import { create } from 'zustand';

/** Where the walker stands: cells, the floor's height in metres, and radians clockwise from east. */
export interface Stance {
  x: number;
  y: number;
  floor: number;
  heading: number;
}

export const useWalk = create<{ isWalking: boolean; stance: Stance | undefined }>(() => ({
  isWalking: false,
  stance: undefined,
}));
