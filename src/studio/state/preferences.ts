import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  wheelZooms: boolean;
  grid: boolean;
  snap: boolean;
  minimap: boolean;
  darkness: boolean;
  reachability: boolean;
  exportOnSave: boolean;
}

/** Kept for this computer, not in the project. */
export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      theme: 'system',
      wheelZooms: false,
      grid: true,
      snap: false,
      minimap: true,
      darkness: true,
      reachability: false,
      exportOnSave: false,
    }),
    {
      name: 'karst-preferences',
    },
  ),
);
