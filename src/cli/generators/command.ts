import type { Command } from 'commander';

export function addGeneratorCommands(_program: Command): void {}
