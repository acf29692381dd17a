import { projectText, type Lines } from '../../../core/project/file/write.ts';
import type { Project } from '../../../core/project/schema/project.ts';

const SLICE_MS = 6;
const CHUNK_LENGTH = 512 * 1024;

const lines: Lines = new WeakMap();

/** A message, because a hidden tab's timers wait a second each. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** The project's file, made a few milliseconds at a time so that drawing goes on meanwhile. */
export async function* projectChunks(project: Project): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = '';
  let pauseTime = performance.now() + SLICE_MS;
  for (const part of projectText(project, lines)) {
    text += part;
    if (text.length >= CHUNK_LENGTH) {
      yield encoder.encode(text);
      text = '';
    }
    if (performance.now() >= pauseTime) {
      await nextTask();
      pauseTime = performance.now() + SLICE_MS;
    }
  }
  yield encoder.encode(text);
}
