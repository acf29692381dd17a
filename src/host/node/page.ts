import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { unlessMissing } from './failure.ts';

/** The page runs only its own scripts and reaches only its own files. The interface kit sets inline styles. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The only paths that the build writes. None of them can climb out of the folder. */
const BUILT_PATH = /^\/(index\.html|assets\/[\w-][\w.-]*)$/;

/** Answers a request for a file of the built studio, which is in `folder`. */
export async function pageResponse(folder: string, pathname: string): Promise<Response> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const bytes = BUILT_PATH.test(path) ? await unlessMissing(readFile(join(folder, path))) : undefined;
  if (!bytes) return new Response('Not found', { status: 404 });
  return new Response(bytes, {
    headers: {
      'Content-Type': MEDIA_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
