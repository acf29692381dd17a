// These run in the browser, so each may use only its argument.

/** Frame intervals, in milliseconds, while a wheel event goes to the element before each frame. */
export async function framesUnderWheel(element, { zoom }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const place = { clientX: left + width / 2, clientY: top + height / 2, bubbles: true, cancelable: true };
  const times = [];
  for (let frame = 0; frame <= 120; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const way = frame % 60 < 30 ? -1 : 1;
    const motion = zoom ? { deltaY: 6 * way, ctrlKey: true } : { deltaX: 6 * way, deltaY: 4 * way };
    element.dispatchEvent(new WheelEvent('wheel', { ...place, ...motion }));
  }
  return times.slice(1).map((time, frame) => time - times[frame]);
}

/** Notes when the first picture is whole, and each task over 50 ms. Saving goes to the page's private folder. */
export function watchPage() {
  window.longTasks = [];
  new PerformanceObserver((list) =>
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: 'longtask',
  });
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.scene[aria-busy="false"]')) return;
    window.readyAt = performance.now();
    observer.disconnect();
  });
  observer.observe(document, { subtree: true, attributeFilter: ['aria-busy'] });
  window.showSaveFilePicker = async () =>
    (await navigator.storage.getDirectory()).getFileHandle('bench.karst', { create: true });
}

/** Milliseconds from each keystroke in a field until the frame that shows it has been painted. */
export function watchKeys(field) {
  window.keyTimes = [];
  let start;
  const note = () => window.keyTimes.push(performance.now() - start);
  field.addEventListener('keydown', () => (start = performance.now()));
  field.addEventListener('input', () =>
    requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' })),
  );
}
