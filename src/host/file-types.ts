import type { FileType } from './host.ts';

export const PROJECT_TYPE: FileType = { description: 'Karst project', extensions: ['karst'] };
export const SHEET_TYPE: FileType = { description: 'PNG and Aseprite files', extensions: ['png', 'aseprite', 'ase'] };
/** Where a folder has several, the earlier kind is offered first. */
export const MAP_TYPE: FileType = {
  description: 'LDtk and Tiled files',
  extensions: ['ldtk', 'world', 'tmx', 'tmj', 'json'],
};
export const MAP_PARTS_TYPE: FileType = {
  description: 'Maps and the files that they name',
  extensions: [
    ...MAP_TYPE.extensions,
    ...SHEET_TYPE.extensions,
    'jpg',
    'jpeg',
    'ldtkl',
    'tsx',
    'tsj',
    'xml',
    'tx',
    'tj',
  ],
};

export function isOfType(name: string, { extensions }: FileType): boolean {
  return extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
}

/** Systems give these files no media type. */
export const ASEPRITE_NAME = /\.ase(prite)?$/i;

export function isPictureFile({ name, type }: { name: string; type: string }): boolean {
  return type.startsWith('image/') || ASEPRITE_NAME.test(name);
}
