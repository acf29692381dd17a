import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/core/index.ts';
import { fixturePath } from '../project/fixtures.ts';
import { ROOT } from '../support/driver.ts';
import { runProgram } from '../support/programs.ts';
import { scratchFolder } from '../support/scratch.ts';
import { codeBlocks } from '../support/snippets.ts';

const SNIPPETS = codeBlocks('library.md').map(({ code }) => ({ file: /\S+\.js/.exec(code)[0], code }));

/** A folder with every snippet, where `karst-studio` is this checkout's build. */
function game() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/karst-studio'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  copyFileSync(fixturePath('minimal.karst'), join(folder, 'minimal.karst'));
  for (const { file, code } of SNIPPETS) writeFileSync(join(folder, file), code);
  return folder;
}

test.each(SNIPPETS)('$file of docs/library.md prints what its comments say', async ({ file, code }) => {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g), ([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(await runProgram(process.execPath, [file], { NO_COLOR: '1' }, game())).toBe(promised.join(''));
});

test("the snippets fit the package's types", async () => {
  const options = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext', '--lib', 'esnext,dom'];
  const nodeTypes = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), ...options, ...nodeTypes];
  expect(await runProgram(process.execPath, [...tsc, ...SNIPPETS.map(({ file }) => file)], {}, game())).toBe('');
});

test('docs/library.md names everything that the library exports', () => {
  const page = readFileSync(join(ROOT, 'docs/library.md'), 'utf8');
  expect(Object.keys(library).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(page))).toEqual([]);
});

test('the project in docs/file-format.md opens to one room', () => {
  const { code } = codeBlocks('file-format.md').find(({ language }) => language === 'json');
  expect(library.bakeCave(library.parseProject(code), 'l1').regions).toHaveLength(1);
});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(path) {
  const headings = Array.from(readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm), ([, text]) => text);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test('every link and picture in the manual leads somewhere', () => {
  const broken = globSync(['README.md', 'docs/*.md']).flatMap((page) =>
    Array.from(readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)).flatMap(
      ([link, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${page}: ${link}`;
      },
    ),
  );
  expect(broken).toEqual([]);
});
