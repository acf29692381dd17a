import { InvalidArgumentError, Option, type Command } from 'commander';
import { MODEL_FORMATS } from '../../core/formats/model-formats.ts';
import { LEVEL_GENERATORS, loadGenerator, MODEL_GENERATORS } from '../../core/generators/catalogue.ts';
import { generate, type Generator, type Recipe } from '../../core/generators/kit/generator.ts';
import type { SettingField, SettingValue } from '../../core/project/schema/settings.ts';
import { writeLevel, writeModel, type LevelOptions, type ModelOptions } from './write.ts';

const MAX_ENLARGEMENT = 32;
const RANGES_NOTE = `
One setting can narrow the range of another. A value that does not fit is refused,
with the range that would.`;

function flagOf(key: string): string {
  return `--${key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** What does not read as the setting's type stays text, and the generator refuses it with the valid range. */
function parseSetting(field: SettingField, text: string): SettingValue {
  if (field.type === 'number' && /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  if (field.type === 'boolean' && /^(true|false)$/.test(text)) return text === 'true';
  // A shell takes a bare # for the start of a comment.
  if (field.type === 'color' && /^[\da-f]{6}$/i.test(text)) return `#${text}`;
  return text;
}

function optionFor(field: SettingField): Option {
  const placeholder = { number: 'n', choice: 'name', color: 'rrggbb', boolean: 'true|false' }[field.type];
  const valid =
    field.type === 'number'
      ? ` (${field.min} to ${field.max})`
      : field.type === 'choice'
        ? ` (${field.choices.join(', ')})`
        : '';
  const [summary, ...details] = field.description.slice(0, -1).split('. ');
  const description = [summary!.charAt(0).toLowerCase() + summary!.slice(1) + valid, ...details].join('. ');
  return new Option(`${flagOf(field.key)} <${placeholder}>`, description)
    .argParser((text) => parseSetting(field, text))
    .helpGroup('Settings, each left to the seed unless given:');
}

function parseScale(text: string): number {
  if (!/^[1-9]\d*$/.test(text) || Number(text) > MAX_ENLARGEMENT)
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_ENLARGEMENT}.`);
  return Number(text);
}

function withSettings(command: Command, { id, fields }: Generator): Command {
  command.option('--name <text>', `what to call the ${id}`).option('--force', 'replace files that are in the way');
  for (const field of fields) command.addOption(optionFor(field));
  return command.addHelpText('after', RANGES_NOTE);
}

export async function declareOptions(command: Command): Promise<void> {
  const level = await loadGenerator(LEVEL_GENERATORS, command.name());
  if (level) {
    withSettings(command, level)
      .option('-o, --out <file.karst>', 'the project to write (default: standard output)')
      .action((options: Recipe & LevelOptions) => writeLevel(generate(level, options, flagOf), options));
    return;
  }
  const model = (await loadGenerator(MODEL_GENERATORS, command.name()))!;
  withSettings(command, model)
    .addOption(new Option('-f, --format <id>', 'what to write').choices(MODEL_FORMATS).default('json'))
    .option('-o, --out <dir>', 'the folder to write to (default: standard output)')
    .option('--scale <n>', `how many times to enlarge a png (1 to ${MAX_ENLARGEMENT})`, parseScale)
    .action((options: Recipe & ModelOptions) => writeModel(model, generate(model, options, flagOf), options));
}
