import type { StudioFeature } from '../feature.ts';
import { FILE_COMMANDS } from './commands.ts';
import { connectToHost } from './connect.ts';
import './files.css';

export const filesFeature: StudioFeature = { commands: FILE_COMMANDS, start: connectToHost };
