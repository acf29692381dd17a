/** The command line hands a project to the browser studio at this path, followed by what the address's hash holds. */
export const LAUNCH_PATH = '/launch/';
export const LAUNCH_HASH = '#open=';

/** The project that `karst <project>` was given. The address then loses its hash, so a reload starts afresh. */
export async function launchedFile(): Promise<File | undefined> {
  if (!location.hash.startsWith(LAUNCH_HASH)) return undefined;
  const ticket = location.hash.slice(LAUNCH_HASH.length);
  history.replaceState(null, '', location.pathname);
  const response = await fetch(LAUNCH_PATH + encodeURIComponent(ticket));
  if (!response.ok) return undefined;
  return (await response.formData()).get('project') as File;
}
