import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { CHANNELS, type Calls, type Reply } from '../src/host/desktop/bridge.ts';
import { CALL_SCHEMAS } from './call-schemas.ts';
import { grantIfAny, HANDLERS } from './handlers.ts';
import { isStudioUrl } from './page.ts';
import { studioWindow } from './window.ts';

const callName = z.enum(Object.keys(CALL_SCHEMAS) as (keyof Calls)[]);

function isFromStudio({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  const window = studioWindow();
  // A page's last messages can arrive after its window has closed.
  if (window.isDestroyed()) return false;
  return sender === window.webContents && senderFrame?.parent === null && isStudioUrl(senderFrame.url);
}

function answer(channel: string, work: (...args: unknown[]) => unknown): void {
  ipcMain.handle(channel, async (event, ...args): Promise<Reply<unknown>> => {
    // Before any await: the frame may be gone afterwards.
    if (!isFromStudio(event)) return { ok: false, message: 'Karst refused a message from outside the studio.' };
    try {
      return { ok: true, value: await work(...args) };
    } catch (error) {
      const isMalformed = error instanceof z.ZodError;
      return { ok: false, message: isMalformed ? 'Karst refused a malformed message.' : (error as Error).message };
    }
  });
}

export function answerCalls(): void {
  answer(CHANNELS.call, (givenName, args) => {
    const name = callName.parse(givenName);
    return Reflect.apply(HANDLERS[name], undefined, CALL_SCHEMAS[name].parse(args));
  });
  answer(CHANNELS.dropped, (path) => grantIfAny(z.string().parse(path)));
}
