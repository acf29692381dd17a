import type { StudioFeature } from '../../state/feature.ts';
import { FILE_COMMANDS } from './commands.ts';
import { connectToHost } from './connect.ts';
import { Welcome } from './Welcome.tsx';
import './files.css';

export const filesFeature: StudioFeature = { commands: FILE_COMMANDS, welcome: [Welcome], start: connectToHost };
