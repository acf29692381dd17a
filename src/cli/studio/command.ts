import type { Command } from 'commander';

export function addStudioCommands(_program: Command): void {}
