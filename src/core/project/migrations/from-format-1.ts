import { NEWER_TYPES } from '../marker-traits.ts';
import { BUILT_IN_MARKER_TYPES } from '../marker-types.ts';
import type { MarkerField } from '../schema/marker.ts';
import { objectsAt, type Fields } from '../schema/walk.ts';
import { setAsideNewKeys, type Vocabulary } from './new-keys.ts';

const SHAPE = 'id role kind rotation roughness seed mirrored floor headroom';
const BOX = { keys: `${SHAPE} x y width height` };

/** Every key that format 1 gave a meaning to. It never changes. */
const FORMAT_1: Vocabulary = {
  keys: 'format version name style look',
  within: {
    player: { keys: 'width height speed jump' },
    export: { keys: 'format folder level look scale grid markers tolerance' },
    markerTypes: { keys: 'name color icon', within: { fields: { keys: 'name type default choices' } } },
    tilesets: { keys: 'id name picture layout' },
    pictures: { keys: 'id mediaType data' },
    cities: {
      keys: `id name seed width height skyline gap minColumns maxColumns minRows maxRows windowWidth windowHeight
        marginX marginY litShare gorillas gorillaSize leftRoof rightRoof
        skyColor firstColor secondColor thirdColor litColor darkColor gorillaColor`,
    },
    towers: {
      keys: 'id name seed width depth floors floorHeight preset grid placement tiers exponent crown lowestTier spacing',
    },
    levels: {
      keys: 'id name width height tileSize view tileset',
      within: {
        reference: { keys: 'picture x y width height opacity locked hidden' },
        markers: { keys: 'id type name x y width height fields' },
        placements: { keys: 'id source x y width height floor entrance clearing' },
        layers: {
          keys: 'id name hidden locked',
          within: {
            shapes: {
              ...BOX,
              byKind: {
                polygon: { keys: `${SHAPE} points smoothing anchor` },
                path: { keys: `${SHAPE} points smoothing anchor width pressures endFloor` },
              },
            },
          },
        },
      },
    },
  },
};

/** `health` and `amount` were numbers and are now integers. A project that put a fraction in one keeps a number. */
function keepFractions(file: Fields): void {
  const markers = objectsAt(file, 'levels').flatMap((level) => objectsAt(level, 'markers'));
  for (const type of BUILT_IN_MARKER_TYPES) {
    const holdsFraction = (field: MarkerField): boolean =>
      field.type === 'integer' &&
      markers.some((marker) => {
        const value = marker.type === type.name && (marker.fields as Fields | null)?.[field.name];
        return typeof value === 'number' && !Number.isInteger(value);
      });
    const isReplaced = objectsAt(file, 'markerTypes').some(({ name }) => name === type.name);
    if (isReplaced || !type.fields.some(holdsFraction)) continue;
    const fields = type.fields.map((field) => (holdsFraction(field) ? { ...field, type: 'number' } : field));
    const declared = (file.markerTypes ??= []);
    if (Array.isArray(declared)) declared.push({ ...type, fields });
  }
}

/** Games read the names of types and fields, so an `ability`, a `link` or an exit's `to` stays, and is marked as plain. */
function keepOwnNames(file: Fields): void {
  const markers = objectsAt(file, 'levels').flatMap((level) => objectsAt(level, 'markers'));
  for (const name of NEWER_TYPES) {
    const own = objectsAt(file, 'markerTypes').filter((type) => type.name === name);
    const placed = markers.filter(({ type }) => type === name);
    const isUsed =
      name === 'exit'
        ? own.some((type) => objectsAt(type, 'fields').some((field) => field.name === 'to')) ||
          placed.some(({ fields }) => (fields as Fields | null)?.to !== undefined)
        : own.length + placed.length > 0;
    if (!isUsed) continue;
    for (const type of own) type.plain = true;
    if (own.length > 0) continue;
    const exit = BUILT_IN_MARKER_TYPES.find((type) => type.name === 'exit')!;
    const before = name === 'exit' ? { ...exit, fields: exit.fields.filter((field) => field.name !== 'to') } : { name };
    const declared = (file.markerTypes ??= []);
    if (Array.isArray(declared)) declared.push({ ...before, plain: true });
  }
}

/** A light's `color` was the game's own. A project that has one keeps the type as it was, so that Karst does not read it. */
function keepOwnColors(file: Fields): void {
  const markers = objectsAt(file, 'levels').flatMap((level) => objectsAt(level, 'markers'));
  const light = BUILT_IN_MARKER_TYPES.find(({ name }) => name === 'light')!;
  if (objectsAt(file, 'markerTypes').some(({ name }) => name === light.name)) return;
  if (!markers.some(({ type, fields }) => type === light.name && (fields as Fields | null)?.color !== undefined))
    return;
  const declared = (file.markerTypes ??= []);
  if (Array.isArray(declared)) declared.push({ ...light, fields: light.fields.filter(({ name }) => name !== 'color') });
}

export function fromFormat1(file: Fields): string[] {
  keepOwnColors(file);
  keepFractions(file);
  const notes = setAsideNewKeys(file, FORMAT_1);
  keepOwnNames(file);
  file.checkJumps = false;
  return notes;
}
