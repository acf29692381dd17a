import { expect, test } from 'vitest';
import { openStudio, scratchFolder } from '../support/studio.ts';
import { faultsIn } from './faults.ts';
import { TOURS } from './tours.ts';

test.for(Object.entries(TOURS))('%s pass axe in both themes, and fit 1280x720', async ([, tour]) => {
  const studio = await openStudio({ viewport: { width: 1280, height: 720 } });
  const found: string[] = [];
  const look = async (name: string, part: string) => {
    found.push(...(await faultsIn(studio.page, part)).map((fault) => `${name}: ${fault}`));
  };
  await tour(studio, look, scratchFolder());
  expect(found).toEqual([]);
});
