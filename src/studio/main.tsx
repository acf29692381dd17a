import '@fontsource-variable/inter/index.css';
import './widgets/theme.css';
import './widgets/base.css';
import './widgets/controls.css';
import './widgets/sections.css';
import './widgets/floating.css';
import './widgets/notices.css';
import './widgets/forced-colors.css';
import { createRoot } from 'react-dom/client';
import { listenToInput } from './commands/keyboard.ts';
import { handleClipboardEvent } from './features/selecting/clipboard.ts';
import { FEATURES } from './shell/features.ts';
import { Studio } from './shell/Studio.tsx';
import { installFeatures } from './state/feature.ts';

installFeatures(FEATURES);
for (const feature of FEATURES) feature.start?.();
listenToInput();
for (const type of ['cut', 'copy', 'paste'] as const) document.addEventListener(type, handleClipboardEvent);
// A text field gets the system's menu, even inside a list that has a menu of its own.
addEventListener(
  'contextmenu',
  (event) => event.target instanceof Element && event.target.matches(':read-write') && event.stopPropagation(),
  true,
);
createRoot(document.getElementById('root')!).render(<Studio />);
