import { bakeCave, Canvasser, exportProject, parseProject, type CaveMap } from 'karst-studio';

export async function describeLevel(text: string) {
  const project = parseProject(text);
  const cave: CaveMap = bakeCave(project, project.levels[0].id);
  const { files } = await exportProject(project, { format: 'tmj' });
  const lettered = await exportProject(project, { format: 'svg', look: 'tiles', markers: true });
  const white = new Canvasser(
    { data: Uint8ClampedArray.of(255, 255, 255, 255), width: 1, height: 1 },
    { amplitude: 256 },
  );
  return {
    tiles: [...cave.tiles],
    regions: cave.regions.length,
    map: new TextDecoder().decode(files.find(({ name }) => name.endsWith('.tmj'))!.bytes),
    svg: new TextDecoder().decode(lettered.files[0].bytes),
    height: white.get(0, 0, 0),
  };
}

// @ts-expect-error -- this would pass if the package's types were missing
export type Missing = ReturnType<typeof parseProject>['levels'][0]['width']['length'];
