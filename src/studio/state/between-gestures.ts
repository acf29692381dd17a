import { studio, useStudio } from './store.ts';

/**
 * Applies the result of slow work without cutting short a stroke that the user has begun meanwhile. The result is
 * dropped if another project has been opened.
 */
export async function betweenGestures<Result>(
  work: Promise<Result>,
  apply: (result: Result) => unknown,
): Promise<void> {
  const { opened } = studio();
  const result = await work;
  while (studio().interaction ?? studio().gestureStart) {
    const { promise: changed, resolve } = Promise.withResolvers();
    await changed.finally(useStudio.subscribe(resolve));
  }
  if (studio().opened === opened) apply(result);
}
