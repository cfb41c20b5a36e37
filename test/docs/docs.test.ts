import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { keyTable } from '../../scripts/key-table.ts';
import { LAYERS } from '../../scripts/layers.ts';
import { ALGORITHMS, KEY_EXCHANGES } from '../../source/server/ssh/algorithms.ts';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const FOLDERS = ['.', 'source'];
const SOURCES = readdirSync('source', { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: read(join('source', path)) }));
const DRAWN = [
  ...read('docs/architecture.md').matchAll(/^ {2}class (\w+)(?:\["(\w+) \((\w+)\)"\])? \{\n([^}]*)\}/gm),
].map(([, id, name = id, game = '', body]) => ({
  name,
  folder: game.toLowerCase(),
  members: body.match(/^ +\w+/gm).map((member) => member.trim()),
}));

test("the manual's table of keys is the keymap", () => {
  expect(read('docs/playing.md')).toContain(keyTable());
});

test('the manual quotes the example bot as it is', () => {
  expect(read('docs/bots.md')).toContain(read('examples/bot.py'));
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\(([^)#:]+)(?:#[^)]*)?\)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

test.each(PAGES)('every heading that %s links to exists', (page) => {
  const anchorsIn = (path) =>
    (read(path).match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const links = [...read(page).matchAll(/\]\(([\w./-]*)#([^)]*)\)/g)];
  const broken = links.filter(
    ([, file, anchor]) => !anchorsIn(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every file and folder that the architecture page names exists', () => {
  const paths = read('docs/architecture.md').match(/(?<=`)(?!dist\/|screenshots\/)\w+\/[\w/.-]*(?=`)/g);
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter((path) => !FOLDERS.some((folder) => existsSync(join(folder, path))))).toEqual([]);
});

test('the architecture page has the layers in their order', () => {
  const [layout] = /## Layout.*?## /s.exec(read('docs/architecture.md'));
  const rows = layout.match(/(?<=^\| )`[^|]*/gm).map((cell) => cell.match(/\w+/g));
  expect(rows).toEqual(LAYERS);
});

test('the class diagram has every class of the games', () => {
  const classes = SOURCES.filter(({ path }) => path.startsWith('games') && !path.includes('board')).flatMap(
    ({ text }) => text.match(/(?<=^export (?:abstract )?class )\w+/gm) ?? [],
  );
  expect(classes.length).toBeGreaterThan(10);
  expect(DRAWN.map(({ name }) => name)).toEqual(expect.arrayContaining(classes));
});

test.each(DRAWN)('the code has all that the diagram gives $name', ({ name, folder, members }) => {
  const declarationOf = (wanted) => {
    const pattern = new RegExp(`^export (?:abstract )?(?:class|interface) ${wanted}\\b[^]*?^\\}`, 'm');
    const text = SOURCES.filter(({ path }) => path.includes(folder)).flatMap(
      (source) => source.text.match(pattern) ?? [],
    )[0];
    const parent = /^export interface \w+ extends (\w+)/.exec(text)?.[1];
    return parent === undefined ? text : text + declarationOf(parent);
  };
  const declaration = declarationOf(name);
  expect(
    members.filter(
      (member) =>
        !new RegExp(
          `^(?: {2}|(?: {4}| {2}constructor\\()(?:\\w+ )*(?:readonly|public) )(?:\\w+ )*${member}\\b`,
          'm',
        ).test(declaration),
    ),
  ).toEqual([]);
});

test('the manual lists the algorithms that the server offers', () => {
  const [table] = /\| Key exchange.*?\| Keys/s.exec(read('docs/server.md'));
  const offered = Object.values({ ...ALGORITHMS, kex: KEY_EXCHANGES }).flat();
  expect(table.match(/(?<=`)[\w@.-]+(?=`)/g).sort()).toEqual(offered.sort());
});
