import * as z from 'zod';
import { DEFAULT_TOLERANCE, MAX_SCALE, MAX_TOLERANCE, PICTURE_LOOKS } from './export-limits.ts';

export const exportSettingsSchema = z.looseObject({
  format: z.string().default('tmj'),
  folder: z.string().optional().describe('Where the studio exports, relative to the project file.'),
  level: z.string().optional().describe('The id of the one level to export. Every level when absent.'),
  look: z.enum(PICTURE_LOOKS).optional().describe("How pictures are drawn. The project's look when absent."),
  scale: z
    .number()
    .positive()
    .max(MAX_SCALE)
    .optional()
    .describe('Pixels a tile in pictures. The tile size when absent.'),
  grid: z.boolean().default(false).describe('Draws the grid on pictures.'),
  markers: z.boolean().default(false).describe('Draws the markers on pictures.'),
  tolerance: z
    .number()
    .min(0)
    .max(MAX_TOLERANCE)
    .default(DEFAULT_TOLERANCE)
    .describe('How far, in cells, a simplified outline may stray.'),
  starter: z.boolean().optional().describe('Adds a small Godot game that plays the levels.'),
});

export type ExportSettings = z.output<typeof exportSettingsSchema>;
