import { create } from 'zustand';
import type { Tower } from '../../../core/generators/tower/tower.ts';

const useWantedFloor = create(() => 1);

export function showFloor(floor: number): void {
  useWantedFloor.setState(floor, true);
}

/** The floor that the Tower tab shows, which is also the one that it places. */
export function wantedFloor(): number {
  return useWantedFloor.getState();
}

export function useFloor({ floors }: Tower): number {
  return Math.min(useWantedFloor(), floors);
}
