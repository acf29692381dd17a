import * as z from 'zod';
import type { Calls } from '../src/host/desktop/bridge.ts';
import { TEXT_ACTIONS, type MenuEntry } from '../src/host/menu.ts';

const text = z.string();
const none = z.tuple([]);
const bytes = z.instanceof(Uint8Array);
const upload = z.uuid();
const copyId = z.uuid();
const fileType = z.object({ description: text, extensions: z.array(z.string().regex(/^[0-9a-z]+$/)).min(1) });

const menuEntry: z.ZodType<MenuEntry> = z.union([
  z.object({ type: z.literal('separator') }),
  z.object({ type: z.literal('submenu'), label: text, entries: z.array(z.lazy(() => menuEntry)) }),
  z.object({
    type: z.literal('command'),
    id: text,
    label: text,
    keys: text.optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
    textAction: z.enum(TEXT_ACTIONS).optional(),
  }),
]);

/** The arguments of each call. The type makes a call without a schema a compile error. */
export const CALL_SCHEMAS: { [Name in keyof Calls]: z.ZodType<Parameters<Calls[Name]>> } = {
  connect: none,
  setWindowState: z.tuple([z.object({ title: text, edited: z.boolean(), path: text.optional() })]),
  answerClose: z.tuple([z.boolean()]),
  showMenus: z.tuple([z.array(z.object({ label: text, entries: z.array(menuEntry) }))]),
  readClipboard: none,
  writeClipboard: z.tuple([text]),

  sendChunk: z.tuple([upload, bytes]),
  endUpload: z.tuple([upload, z.boolean()]),

  importFile: z.tuple([fileType]),
  pickMap: none,
  readNamedFile: z.tuple([text, text]),
  exportFile: z.tuple([upload, text, fileType]),
  pickExportFolder: none,
  savedExportFolder: z.tuple([text, z.boolean()]),
  readInFolder: z.tuple([text, text]),
  writeInFolder: z.tuple([upload, text, text]),
  swapInFolder: z.tuple([text, text, bytes.nullable(), bytes]),
  locateProject: z.tuple([text, text, z.array(text)]),
  findGame: z.tuple([text, z.array(text)]),

  hasGodot: none,
  chooseGodot: none,
  pickGodotScene: none,
  runInGodot: z.tuple([text, z.string().regex(/^[^/\\\0]+\.tscn$/)]),

  pickFollowedFile: z.tuple([text]),
  forgetFollowedFile: z.tuple([text]),
  listFollowedFiles: none,
  readFollowedFile: z.tuple([text]),

  pickProject: none,
  pickSaveTarget: z.tuple([text]),
  readProject: z.tuple([text]),
  currentStamp: z.tuple([text]),
  saveProject: z.tuple([upload, text, text.nullable()]),
  recentProjects: none,
  clearRecentProjects: none,

  copies: none,
  readCopy: z.tuple([copyId]),
  discardCopy: z.tuple([copyId]),
  removeCopy: z.tuple([copyId]),
  keepRecovery: z.tuple([
    upload,
    z.object({ name: text, path: text.optional(), stamp: text.optional(), levelId: text.optional() }),
  ]),
  clearRecovery: none,
};
