import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../core/base/errors.ts';
import { LAUNCH_HASH, LAUNCH_PATH } from '../../host/browser/launch.ts';
import { pageResponse } from '../../host/node/page.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps recovery copies and settings by address, so the port should be the same every time. */
const USUAL_PORT = 7433;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'another program is using it' : 'the system does not allow it';
    throw new InputError(`Could not serve on port ${port}: ${reason}. Choose another with --port.`, { cause });
  }
}

/** Serves the built studio and, to whoever has the address that this gives, the contents of `project`. */
export async function serveStudio(project: File | undefined, port?: number): Promise<string> {
  const ticket = randomUUID();

  async function respond({ url = '/', headers }: IncomingMessage): Promise<Response> {
    // A web site can point a name of its own at this computer, but cannot change the header.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) return new Response(null, { status: 403 });
    if (!project || url !== LAUNCH_PATH + ticket) {
      return pageResponse(join(import.meta.dirname, '../renderer'), url.split('?')[0]!);
    }
    const form = new FormData();
    form.set('project', project);
    return new Response(form, { headers: { 'Cache-Control': 'no-store' } });
  }

  const server = createServer(async (request, reply) => {
    const response = await respond(request).catch(() => new Response(null, { status: 500 }));
    reply.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.bytes());
  });
  await (port === undefined ? listen(server, USUAL_PORT).catch(() => listen(server, 0)) : listen(server, port));
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${project ? LAUNCH_HASH + ticket : ''}`;
}
