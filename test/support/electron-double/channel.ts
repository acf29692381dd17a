export interface Port {
  send?(message: object, done: (error: Error | null) => void): unknown;
  on(event: 'message', listener: (message: never) => void): unknown;
}

type Message = { id: number; name: string; args: unknown[] } | { id: number; value?: unknown; error?: string };

export type Ask = <T = void>(name: string, ...args: unknown[]) => Promise<T>;

/** Calls both ways between the test's process, which has the browser, and the process that runs main. */
export function openChannel(port: Port, handlers: Record<string, (...args: never[]) => unknown>): Ask {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let nextId = 0;
  // The other side may have been killed on purpose.
  const post = (message: Message) => port.send!(message, () => {});

  port.on('message', async (message: Message) => {
    const { id } = message;
    if (!('name' in message)) {
      if (message.error === undefined) waiting.get(id)!.resolve(message.value);
      else waiting.get(id)!.reject(new Error(message.error));
      waiting.delete(id);
      return;
    }
    try {
      post({ id, value: await Reflect.apply(handlers[message.name]!, undefined, message.args) });
    } catch (error) {
      post({ id, error: (error as Error).message });
    }
  });

  return <T>(name: string, ...args: unknown[]) => {
    const reply = Promise.withResolvers<unknown>();
    waiting.set(nextId, reply);
    post({ id: nextId++, name, args });
    return reply.promise as Promise<T>;
  };
}
