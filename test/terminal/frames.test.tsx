import fc from 'fast-check';
import { Box, useInput } from 'ink';
import { useContext, useState } from 'react';
import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { TerminalContext } from '../../source/terminal/context.ts';
import { BLANK } from '../../source/terminal/frame.ts';
import { Lines } from '../../source/tui/components/lines.tsx';
import { anyPen, DEPTHS, pictureOfFrame, pictureOfScreen, WIDTHS, Wired } from './support.ts';

const BLOCKS = 4;
const NARROWEST = 6;

const anySize = fc.record({ columns: fc.integer({ min: 20, max: 24 }), rows: fc.integer({ min: 6, max: 8 }) });
const anyRow = fc.array(fc.record({ text: fc.constantFrom(...WIDTHS.keys()), style: anyPen }), {
  maxLength: NARROWEST / 2,
});
const anyChange = fc.oneof(
  fc.record({ rows: fc.array(anyRow, { maxLength: 2 }) }),
  fc.record({ first: anyRow }),
  fc.record({ left: fc.nat(2) }),
  fc.record({ top: fc.nat(1) }),
  fc.record({ width: fc.integer({ min: NARROWEST, max: 8 }) }),
  fc.record({ presence: fc.constantFrom('shown', 'shown', 'hidden', 'gone') }),
);
const anyBlink = fc
  .nat(BLOCKS - 1)
  .map((block) => ['hidden', 'shown'].map((presence) => ({ block, change: { presence } })));
const anyStep = fc.oneof(
  { weight: 1, arbitrary: anyBlink },
  { weight: 6, arbitrary: fc.record({ block: fc.nat(BLOCKS - 1), change: anyChange }) },
  { weight: 1, arbitrary: fc.record({ size: anySize }) },
);
const anyBlock = fc
  .record({ first: anyRow, rows: fc.array(anyRow, { maxLength: 1 }) })
  .map((block) => ({ ...block, left: 0, top: 0, width: NARROWEST, presence: 'shown' }));

const rowsOf = ({ first, rows }) => [first, ...rows].slice(0, 2);
const pairsOf = (blocks) => [blocks.slice(0, 2), blocks.slice(2)];

function spanOf({ text, style }) {
  return { ...style, text, color: style.color ?? undefined, background: style.background ?? undefined };
}

/** Two rows of two blocks, which push each other about. Each key shows the next scene. */
function Scenes({ scenes }) {
  const { size } = useContext(TerminalContext);
  const [number, setNumber] = useState(0);
  useInput(() => setNumber((last) => last + 1));
  const draw = (block) =>
    block.presence !== 'gone' && (
      <Box marginLeft={block.left} marginTop={block.top} display={block.presence === 'hidden' ? 'none' : 'flex'}>
        <Lines lines={rowsOf(block).map((row) => row.map(spanOf))} width={block.width} />
      </Box>
    );
  const pair = ([left, right]) => (
    <Box>
      {draw(left)}
      {draw(right)}
    </Box>
  );
  const [upper, lower] = pairsOf(scenes[number]);
  return (
    <Box flexDirection="column" width={size.columns} height={size.rows}>
      {pair(upper)}
      {pair(lower)}
    </Box>
  );
}

/** The same layout, worked out without Ink. */
function frameOf(blocks, size) {
  const frame = range(size.rows).map(() => range(size.columns).map(() => BLANK));
  let top = 0;
  for (const pair of pairsOf(blocks)) {
    const shown = pair.filter(({ presence }) => presence === 'shown');
    let left = 0;
    for (const block of shown) {
      for (const [y, row] of rowsOf(block).entries()) {
        const cells = row.flatMap((cell) => [cell, { ...cell, text: '' }].slice(0, WIDTHS.get(cell.text)));
        frame[top + block.top + y].splice(left + block.left, cells.length, ...cells);
      }
      left += block.left + block.width;
    }
    top += Math.max(0, ...shown.map((block) => block.top + rowsOf(block).length));
  }
  return frame;
}

test.each(DEPTHS)('blocks that move, change and vanish are shown as they were last drawn (%s)', async (colors) => {
  const anyBlocks = fc.array(anyBlock, { minLength: BLOCKS, maxLength: BLOCKS });
  const anySteps = fc.array(anyStep, { maxLength: 14, size: 'max' }).map((steps) => steps.flat());
  const property = fc.asyncProperty(anySize, anyBlocks, anySteps, async (firstSize, blocks, steps) => {
    const scenes = [blocks];
    for (const { block = 0, change } of steps)
      scenes.push(scenes.at(-1).with(block, { ...scenes.at(-1)[block], ...change }));
    let size = firstSize;
    const screen = new Wired(<Scenes scenes={scenes} />, { size, colors });
    for (const [number, step] of steps.entries()) {
      size = step.size ?? size;
      if (step.size) screen.resize(size);
      screen.press('n');
      await screen.settled();
      expect(pictureOfScreen(screen)).toEqual(pictureOfFrame(frameOf(scenes[number + 1], size), colors));
    }
    screen.session.close();
  });
  await fc.assert(property, { seed: DEPTHS.indexOf(colors), numRuns: 20 });
});

const AWKWARD = [
  ...'a 李😀🇸\u{1f3fd}\u0301\u200d\ufe0f\u20e3#▶©\u1100\u1161\u11a8क\u094d\u093eกำ\u0d4eｶﾞ\u3164אع\u00ad',
];

test('no text, however its characters join, moves the border after it', async () => {
  const anyText = fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(anyText, anyText, fc.boolean(), async (first, second, bold) => {
    const app = (
      <Box>
        <Lines lines={[[{ text: '[' }, { text: first, bold }, { text: second }]]} width={18} />
        <Lines lines={[[{ text: '│' }]]} width={1} />
      </Box>
    );
    const screen = new Wired(app);
    await screen.settled();
    screen.session.close();
    expect(
      pictureOfScreen(screen)[0]
        .split('|')
        .findIndex((cell) => cell.startsWith('│')),
    ).toBe(18);
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});
