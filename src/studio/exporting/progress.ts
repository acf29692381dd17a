import { create } from 'zustand';

export interface RunningExport {
  file: string | undefined;
  percent: number;
  cancel: () => void;
}

export const useRunningExport = create<RunningExport | undefined>(() => undefined);
