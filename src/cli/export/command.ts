import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ExportOption } from '../../core/formats/exporter/format.ts';
import { EXPORT_FORMATS } from '../../core/formats/formats.ts';
import { DEFAULT_TOLERANCE, MAX_SCALE, MAX_TOLERANCE, PICTURE_LOOKS } from '../../core/project/schema/export-limits.ts';
import type { ExportFlags } from './run.ts';

function numberWhere(isValid: (value: number) => boolean, range: string): (text: string) => number {
  return (text) => {
    if (text.trim() === '' || !isValid(Number(text))) throw new InvalidArgumentError(`It must be a number ${range}.`);
    return Number(text);
  };
}

function formatsWith(option: ExportOption): string {
  return EXPORT_FORMATS.flatMap(({ id, options }) => (options.includes(option) ? id : [])).join(', ');
}

const HELP = `
Formats:
${EXPORT_FORMATS.map(({ id, name, summary }) => `  ${id.padEnd(11)}${name}: ${summary}`).join('\n')}

Examples:
  karst export mine.karst --format godot --out game/levels --watch
  karst export mine.karst --format png --look ink --grid --scale 70 --out print

Exit status: 0 when done, 2 for bad input or usage.`;

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write levels for a game engine, or as pictures')
    .argument('<project>', 'a .karst file')
    .addOption(
      new Option('-f, --format <id>', 'what to write')
        .choices(EXPORT_FORMATS.map(({ id }) => id))
        .makeOptionMandatory(),
    )
    .requiredOption('-o, --out <dir>', 'the folder to write into; it is created if need be')
    .option('-l, --level <name>', 'only this level, by name or id')
    .addOption(
      new Option('--style <style>', `${formatsWith('style')}: overrides the project's style`).choices([
        'tiles',
        'smooth',
      ]),
    )
    .option(
      '--tolerance <cells>',
      `${formatsWith('tolerance')}: how far a smooth outline may stray when simplified (default: ${DEFAULT_TOLERANCE})`,
      numberWhere((cells) => cells >= 0 && cells <= MAX_TOLERANCE, `from 0 to ${MAX_TOLERANCE}`),
    )
    .addOption(
      new Option('--look <look>', `${formatsWith('look')}: overrides the project's look`).choices(PICTURE_LOOKS),
    )
    .option(
      '--scale <pixels>',
      `${formatsWith('scale')}: pixels a tile (default: the level's tile size)`,
      numberWhere((pixels) => pixels > 0 && pixels <= MAX_SCALE, `above 0 and at most ${MAX_SCALE}`),
    )
    .option('--grid', `${formatsWith('grid')}: draw the grid`)
    .option('--markers', `${formatsWith('markers')}: draw the markers`)
    .option('--starter', `${formatsWith('starter')}: add a small game that plays the levels; it never replaces a file`)
    .option('--force', 'replace files that Karst did not write, or that were changed since')
    .option('-w, --watch', 'export again whenever the project is saved')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: ExportFlags) => (await import('./run.ts')).runExport(path, flags));
}
