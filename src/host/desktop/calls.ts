import { InputError } from '../../core/base/errors.ts';
import type { Chunks } from '../host.ts';
import type { Bridge, Calls, Reply } from './bridge.ts';

const MESSAGE_BYTES = 1024 * 1024;

export type Call = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

export function valueOf<T>(reply: Reply<T>): T {
  if (!reply.ok) throw new InputError(reply.message);
  return reply.value;
}

export function callerOf(bridge: Bridge): Call {
  return async (name, ...args) => valueOf(await bridge.call(name, args));
}

/** Feeds `chunks` to the call that `start` makes, no faster than main takes them, and stops if that call ends early. */
export async function upload<T>(call: Call, chunks: Chunks, start: (upload: string) => Promise<T>): Promise<T> {
  const id = crypto.randomUUID();
  const result = start(id);
  const ended = Promise.allSettled([result]);
  try {
    for await (const chunk of chunks) {
      for (let offset = 0; offset < chunk.length; offset += MESSAGE_BYTES) {
        // A copy, since a view would take its whole buffer along.
        const sent = call('sendChunk', id, chunk.slice(offset, offset + MESSAGE_BYTES));
        if (await Promise.race([sent, ended])) return await result;
      }
    }
  } catch (error) {
    await call('endUpload', id, false);
    await ended;
    throw error;
  }
  await call('endUpload', id, true);
  return result;
}
