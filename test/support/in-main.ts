// Each of these is sent to main as text, so it can use nothing outside itself. They use only Electron's own API.

/** Native dialogs and pop-up menus cannot be driven. Dialogs take their answers from a queue; the last menu is kept. */
export function replaceDialogs({ dialog, Menu }) {
  const state = (globalThis.dialogState = { answers: [], shown: [], faults: [] });
  function answer(kind, given) {
    const options = { ...given, signal: undefined };
    state.shown.push({ kind, ...options });
    if (kind === 'message' && options.cancelId === undefined) state.faults.push('A message box has no cancelId.');
    if (kind !== 'message' && !options.defaultPath) state.faults.push('A file dialog has no defaultPath.');
    if (state.answers.length === 0) state.faults.push(`No answer was queued for ${kind}: ${JSON.stringify(options)}`);
    return state.answers.shift();
  }
  dialog.showOpenDialog = async (_window, options) => {
    const path = answer('open', options);
    return { canceled: !path, filePaths: path ? [path] : [] };
  };
  dialog.showSaveDialog = async (_window, options) => {
    const path = answer('save', options);
    return { canceled: !path, filePath: path ?? '' };
  };
  dialog.showMessageBox = async (_window, options) => {
    const label = answer('message', options);
    if (label && !options.buttons.includes(label)) state.faults.push(`The message box has no button ${String(label)}.`);
    return { response: label ? options.buttons.indexOf(label) : options.cancelId };
  };
  const build = Menu.buildFromTemplate.bind(Menu);
  Menu.buildFromTemplate = (template) => {
    const menu = build(template);
    menu.popup = () => void (state.popup = menu);
    return menu;
  };
  dialog.showErrorBox = (title, content) => state.faults.push(`${title}: ${content}`);
}

/** Describes the item at the end of `labels`, or the menu bar if there are none, and clicks it if asked and able. */
export function reachMenuItem({ Menu }, { labels, click }) {
  const shown = (label) => label.replaceAll(/&(.)/g, '$1');
  const bare = (label) => label.replace(/…$/, '');
  let item = { submenu: Menu.getApplicationMenu() };
  for (const label of labels) item = item?.submenu?.items.find((each) => bare(shown(each.label)) === bare(label));
  if (!item) return undefined;
  if (click && item.enabled) item.click();
  const items = item.submenu?.items.map(({ label }) => shown(label)).filter(Boolean) ?? [];
  return { enabled: item.enabled, checked: item.checked, accelerator: item.accelerator, items };
}
