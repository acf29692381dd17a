// Draws dressed-top.png and dressed-side.png, with no hand work: node docs/images/dressed-caves.ts
import { writeFileSync } from 'node:fs';
import { exportProject, generateCave } from '../../src/core/index.ts';
import { createProject } from '../../src/core/project/create.ts';
import { shrinkPng } from './shrink-png.ts';

const WIDTH = 1600;
const CAVES = [
  { view: 'top', seed: '9', width: 64, height: 36, lakes: 0.2, rivers: 1, ruins: 0.15 },
  { view: 'side', seed: '6', width: 56, height: 28, lakes: 0, rivers: 0, ruins: 0, lava: 0 },
] as const;

for (const { view, ...settings } of CAVES) {
  const project = createProject(view, { ...generateCave({ ...settings, theme: 'wild' }), view });
  const { files } = await exportProject(project, { format: 'png', scale: Math.floor(WIDTH / settings.width) });
  writeFileSync(new URL(`dressed-${view}.png`, import.meta.url), shrinkPng(Buffer.from(files[0]!.bytes)));
}
