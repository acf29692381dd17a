import type { ArtOf, PictureReaders, SpriteArtOwner } from './sprite-art.ts';

async function loadReaders(project: SpriteArtOwner): Promise<PictureReaders> {
  const [{ materialPictures }, { OWN_ART }] = await Promise.all([
    import('../looks/material-pictures.ts'),
    import('../tiling/tileset-for.ts'),
  ]);
  return { pictureOf: materialPictures(project), sheetOf: (owner, sheet) => OWN_ART.sheet(owner, sheet) };
}

/** Loads the drawings, and the PNG decoder if the project has sprites of its own. */
export async function loadSpriteArt(project: SpriteArtOwner): Promise<ArtOf> {
  const { spriteArtOf } = await import('./sprite-art.ts');
  return spriteArtOf(project, project.sprites?.length ? await loadReaders(project) : undefined);
}
