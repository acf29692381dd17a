import '@fontsource-variable/inter/index.css';
import './ui/theme.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/sections.css';
import './ui/floating.css';
import './ui/notices.css';
import { createRoot } from 'react-dom/client';
import { handleClipboardEvent } from './commands/clipboard.ts';
import { handleShortcut } from './commands/keyboard.ts';
import { installFeatures } from './feature.ts';
import { FEATURES } from './features.ts';
import { Studio } from './panels/Studio.tsx';

installFeatures(FEATURES);
for (const feature of FEATURES) feature.start?.();
addEventListener('keydown', handleShortcut);
for (const type of ['cut', 'copy', 'paste'] as const) document.addEventListener(type, handleClipboardEvent);
createRoot(document.getElementById('root')!).render(<Studio />);
