import fc from 'fast-check';
import { Box, Newline, Text, Transform } from 'ink';
import { expect, test, vi } from 'vitest';
import { Clickable } from '../../../source/tui/components/controls/clickable.tsx';
import { keyed } from '../../../source/tui/react-keys.ts';
import { pictureOfScreen, Wired } from '../support.ts';
import { BothWays } from './both-ways.tsx';

const SIZE = { columns: 24, rows: 10 };

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const anyColor = fc.constantFrom('red', 'blueBright', '#123456', 'ansi256(208)');
const anyText = fc.record({
  words: fc.array(fc.constantFrom('a', 'board', 'Pennsylvania', '─❯', 'é', '\n'), { maxLength: 4 }),
  nested: fc.option(anyColor, { nil: undefined }),
  style: some({
    color: anyColor,
    backgroundColor: anyColor,
    bold: fc.boolean(),
    underline: fc.boolean(),
    inverse: fc.boolean(),
    wrap: fc.constantFrom('wrap', 'truncate', 'truncate-start', 'truncate-middle'),
  }),
});
const anyStyle = some({
  flexDirection: fc.constantFrom('row', 'column', 'row-reverse'),
  justifyContent: fc.constantFrom('flex-start', 'center', 'flex-end'),
  width: fc.integer({ min: 6, max: 12 }),
  height: fc.integer({ min: 2, max: 4 }),
  marginLeft: fc.nat(2),
  marginTop: fc.nat(1),
  position: fc.constantFrom('relative', 'relative', 'absolute'),
  display: fc.constantFrom('flex', 'flex', 'flex', 'none'),
  backgroundColor: anyColor,
  borderColor: anyColor,
  borderLeftDimColor: fc.boolean(),
});
const anyBox = (child) =>
  fc.record({
    style: anyStyle,
    // Ink lays a border out wrongly if it changes, so these belong to a box for good.
    fixed: some({
      borderStyle: fc.constantFrom('single', 'round'),
      borderRight: fc.boolean(),
      borderTop: fc.boolean(),
    }),
    children: fc.array(child, { maxLength: 3 }),
  });
const anyTree = anyBox(fc.oneof(anyText, anyBox(anyText)));

function Tree({ words, nested, style, fixed, children }) {
  if (words !== undefined) {
    return (
      <Text {...style}>
        {words.join(' ')}
        {nested && <Text color={nested}>!</Text>}
      </Text>
    );
  }
  return (
    <Box key={JSON.stringify(fixed)} minWidth={6} minHeight={2} {...style} {...fixed}>
      {keyed(children).map(([key, child]) => (
        <Tree key={key} {...child} />
      ))}
    </Box>
  );
}

const inWindow = (content) => (
  <Box height={SIZE.rows} width={SIZE.columns} overflow="hidden">
    {content}
  </Box>
);

async function expectAlike(screen) {
  const { painted, stock } = await screen.pictures();
  expect(painted).toEqual(stock);
}

test('any tree, and each tree that it changes into, is painted as stock Ink draws it', async () => {
  const property = fc.asyncProperty(fc.array(anyTree, { minLength: 3, maxLength: 3 }), async (trees) => {
    const screen = new BothWays(null, SIZE);
    for (const tree of trees) {
      screen.show(inWindow(<Tree {...tree} />));
      await expectAlike(screen);
    }
    screen.ink.close();
  });
  await fc.assert(property, { seed: 13, numRuns: 80 });
});

test.each([
  [
    'text that overflows a clipped box with a border',
    <Box key="box" width={8} height={4} borderStyle="double" overflow="hidden">
      <Box flexShrink={0} marginLeft={-2} marginTop={-1}>
        <Text color="green">{'first row here\nsecond row here\nthird row here\nfourth'}</Text>
      </Box>
    </Box>,
  ],
  [
    'wide characters that wrap',
    <Box key="box" width={7} borderStyle="single" alignSelf="flex-start">
      <Text>李小龍 and 한글</Text>
    </Box>,
  ],
  [
    'a transform of each row',
    <Transform key="text" transform={(row, number) => `${number}: ${row}`}>
      <Text dimColor>
        one
        <Newline />
        two
      </Text>
    </Transform>,
  ],
])('it paints %s as stock Ink does', async (_name, content) => {
  const screen = new BothWays(inWindow(content), SIZE);
  expect(screen.text.trim()).not.toBe('');
  await expectAlike(screen);
});

test('a frame that is painted over earlier ones is the same as one painted afresh, also with wide characters', () => {
  const anyLabel = fc.record({
    text: fc.constantFrom('李小龍', 'a😀b', 'plain', 'é'),
    marginLeft: fc.nat(SIZE.columns - 2),
    marginTop: fc.nat(1),
    backgroundColor: fc.option(anyColor, { nil: undefined }),
  });
  // Each scene keeps some of the same labels, in any order, so that most of a frame is left as it was.
  const anyScenes = fc
    .array(anyLabel, { minLength: 6, maxLength: 6 })
    .chain((labels) => fc.array(fc.shuffledSubarray([...labels.entries()]), { minLength: 4, maxLength: 4 }));
  const property = fc.property(anyScenes, (scenes) => {
    const kept = new BothWays(null, SIZE);
    for (const labels of scenes) {
      const app = inWindow(
        labels.map(([key, { text, ...style }]) => (
          <Box key={key} position="absolute" width={6} {...style}>
            <Text>{text}</Text>
          </Box>
        )),
      );
      const fresh = new BothWays(app, SIZE);
      kept.show(app);
      expect(kept.paint()).toEqual(fresh.paint());
      fresh.ink.close();
    }
    kept.ink.close();
  });
  fc.assert(property, { seed: 13, numRuns: 60 });
});

test('a box that another pushes aside is painted in its new place', async () => {
  const kept = (
    <Box borderStyle="single">
      <Text>kept</Text>
    </Box>
  );
  const screen = new BothWays(null, SIZE);
  for (const text of ['a', 'a longer text', '']) {
    screen.show(inWindow([<Text key="before">{text}</Text>, <Box key="after">{kept}</Box>]));
    await expectAlike(screen);
  }
});

const firstRow = (content) =>
  new BothWays(inWindow(content), SIZE)
    .paint()[0]
    .map(({ text }) => text)
    .join('')
    .trimEnd();

test('a wide character that is half covered, or half clipped, is wiped', () => {
  const overlay = (
    <Box key="over" position="absolute" marginLeft={3}>
      <Text>ab</Text>
    </Box>
  );
  expect(firstRow([<Text key="under">李小龍人</Text>, overlay])).toBe('李 ab 人');
  const clipped = (
    <Box width={4} overflow="hidden">
      <Box flexShrink={0} marginLeft={-1}>
        <Text>李小龍</Text>
      </Box>
    </Box>
  );
  expect(firstRow(clipped)).toBe(' 小');
});

test.each([
  '\x1b]0;owned\x07',
  '\x1b]8;;https://example.com\x1b\\',
  '\x1b[2J',
  '\x9b2J',
  '\x1bc',
  '\x07\b\r',
  '\u202e',
  '\x1bP$q\x1b\\',
])('the control code %j in a Text never reaches the terminal', async (code) => {
  const screen = new Wired(<Text>a{code}b</Text>, { size: { columns: 40, rows: 2 }, colors: 'none' });
  await screen.settled();
  const frame = screen.raw.slice(screen.raw.indexOf('\x1b[1H') + 4);
  expect(frame).toMatch(/^a[ -~]*b$/);
});

const AWKWARD = [
  ...'a 李😀🇸\u{1f3fd}\u0301\u200d\ufe0f\u20e3#▶©\u1100\u1161\u11a8क\u094d\u093eกำ\u0d4eｶﾞ\u3164אع\u00ad',
];

test('no text, however its characters join, moves the border after it', async () => {
  const anyAwkward = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(anyAwkward, anyAwkward, fc.boolean(), async (first, second, bold) => {
    const screen = new Wired(
      <Box>
        <Box width={18}>
          <Text>
            [<Text bold={bold}>{first}</Text>
            {second}
          </Text>
        </Box>
        <Text>│</Text>
      </Box>,
    );
    await screen.settled();
    screen.driver.close();
    expect(
      pictureOfScreen(screen)[0]
        .split('|')
        .findIndex((cell) => cell.startsWith('│')),
    ).toBe(18);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

test.each([
  ['text in a clickable box', 0, 0, 'outer'],
  ['a clickable box inside it', 3, 0, 'inner'],
  ['the part of that which is clipped', 6, 0, null],
  ['a cell that an empty overlay lies over', 0, 1, 'outer'],
  ['a filled overlay', 4, 1, null],
])('a click on %s goes by the tree', async (_name, x, y, clicked) => {
  const onClick = vi.fn();
  const screen = new Wired(
    <Box>
      <Clickable width={6} height={2} overflow="hidden" alignItems="flex-start" onClick={() => onClick('outer')}>
        <Box flexShrink={0}>
          <Text>abc</Text>
        </Box>
        <Clickable onClick={() => onClick('inner')}>
          <Text>defgh</Text>
        </Clickable>
      </Clickable>
      <Box position="absolute" width={20} height={2} paddingLeft={4} paddingTop={1}>
        <Box width={2} backgroundColor="red" />
      </Box>
    </Box>,
  );
  screen.press(`\x1b[<0;${x + 1};${y + 1}M`);
  await screen.settled();
  expect(onClick.mock.calls.flat()).toEqual(clicked === null ? [] : [clicked]);
});
