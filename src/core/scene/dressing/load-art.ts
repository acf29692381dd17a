import type { ArtOf, SpriteArtOwner } from './sprite-art.ts';

/** Loads the drawings, and the PNG decoder if the project has sprites of its own. */
export async function loadSpriteArt(project: SpriteArtOwner): Promise<ArtOf> {
  const { spriteArtOf } = await import('./sprite-art.ts');
  return spriteArtOf(project, project.sprites?.length ? (await import('../tiling/tileset-for.ts')).OWN_ART : undefined);
}
