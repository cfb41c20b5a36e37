import { describe, expect, test } from 'vitest';
import { colorDistance, HUES } from '../../../../source/core/colors.ts';
import { range } from '../../../../source/core/lists.ts';
import { monopolyClassic, monopolyQuick } from '../../../../source/games/monopoly/game.ts';
import { money } from '../../../../source/games/monopoly/model/money.ts';
import { starterFor } from '../../../support/games.ts';
import { MILL_TOWN, readClassic, readQuick, ring, sheet } from '../../../support/monopoly-boards.ts';
import { classic } from '../../../support/monopoly-scenes.ts';
import { randomPlay } from '../../../support/test-game.ts';

const street = (name, color, price = 60) => `2,${name},${color},${price},2,10,30,90,160`;

describe('a kind', () => {
  test.each([
    ['jail', 'jail'],
    ['GoToJail', 'go-to-jail'],
    ['GO_TO_JAIL', 'go-to-jail'],
    ['Free Parking', 'parking'],
    ['chance', 'chance'],
    ['community-chest', 'community'],
    ['Cárcel', 'jail'],
    ['nothing', 'quiet'],
  ])('%s gives a square of any name the role %s', (word, role) => {
    const squares = ring(12, { 4: `${word},Ailleurs`, ...(role !== 'jail' && { 3: '1,Jail' }) });
    expect(readQuick({ 'squares.txt': squares }).board.squares[4]).toMatchObject({ name: 'Ailleurs', role });
  });

  test('counts for more than a known name, and may stand alone', () => {
    const { squares } = readQuick({ 'squares.txt': ring(12, { 0: '1,Départ', 1: 'parking,Chance', 2: 'jail' }) }).board;
    expect(squares.slice(0, 3).map(({ name, role }) => `${name} ${role}`)).toEqual([
      'Départ go',
      'Chance parking',
      'Jail jail',
    ]);
  });

  test('lets a card find GO and the jail under other names', () => {
    const files = {
      'squares.txt': sheet(MILL_TOWN),
      'chance.txt': 'Advance to GO\nAdvance to Jail\nAdvance to nearest railway\nLate. Go to Weir Lane',
    };
    const { board } = readQuick(files);
    expect(board.decks.chance.map((card) => card.meaning(board))).toEqual([
      'advance to Mill Gate',
      'advance to Stocks',
      'advance to the nearest railroad',
      'advance to Weir Lane',
    ]);
  });

  test('is asked for where a plain square does nothing', () => {
    const rows = MILL_TOWN.with(10, [1, 'Au poste']).with(12, [1, 'Caisse']);
    const { notice } = readQuick({ 'squares.txt': sheet(rows) });
    expect(notice).toMatch(/^Nothing happens on Au poste and Caisse\. To give one a role, change its kind/);
    expect(readQuick({ 'squares.txt': sheet(MILL_TOWN) }).notice).toBeNull();
  });
});

describe('money', () => {
  const withPrice = (price, files) =>
    readQuick({ 'squares.txt': ring(12, { 1: street('A', 'Red', `"${price}"`) }), ...files });

  test.each([
    ['1200', '$1,200'],
    ['£1,200', '£1,200'],
    ['1 200 €', '1,200 €'],
    ['1.200 €', '1,200 €'],
    ['Rs. 1,200/-', 'Rs. 1,200'],
    ['1.200,00€', '1,200€'],
    ['₹1,20,000', '₹120,000'],
    ['R$ 1200', 'R$ 1,200'],
    ['1200 kr', '1,200 kr'],
    ['kr. 1200,-', 'kr. 1,200'],
    ["CHF 1'200", 'CHF 1,200'],
    ['1200 zł', '1,200 zł'],
  ])('written %s is shown as %s', (price, shown) => {
    const { board } = withPrice(price);
    expect([money(board, board.squares[1].price), money(board, -board.squares[1].price)]).toEqual([shown, `-${shown}`]);
  });

  test.each(['6o', '60k', '$1.200', '-£60', '£-60', '60 or so'])('written %s is refused', (price) => {
    expect(withPrice(price).problems).toEqual([expect.stringContaining('expected "Price" as a whole amount')]);
  });

  test.each([
    ['Régate, collect 100 €', 'collect 100 €'],
    ['Régate;collect 1 000,00 €', 'collect 1,000 €'],
    ['Festa, collect R$ 10 from each player', 'collect R$ 10 from each player'],
    ['Fest, pay each player 50 kr.', 'pay each player 50 kr'],
    ['Toits, repairs 25 € 100 €', 'pay 25 € a house and 100 € a hotel'],
    ['Diwali bonus! Collect ₹5,000', 'collect ₹5,000'],
    ['Birthday: collect ₹5 from every player.', 'collect ₹5 from each player'],
    ['Roofs, repairs £25 £100', 'pay £25 a house and £100 a hotel'],
  ])('is read from the card %s', (line, meaning) => {
    const { board } = withPrice(60, { 'chance.txt': line });
    expect(board.decks.chance[0].meaning(board)).toBe(meaning);
  });

  test('is read from a title, and a code is the same currency as its sign', () => {
    const squares = sheet(MILL_TOWN).replace('Price', 'Price (£)');
    expect(money(readQuick({ 'squares.txt': squares, 'chance.txt': 'Pay 5 GBP' }).board, 1)).toBe('£1');
  });

  test.each([
    [{ 'chance.txt': 'Pay £5\nPay £6' }, 'chance.txt, line 1: expected an amount in $, not in £'],
    [{ 'edition.txt': 'currency,€' }, 'squares.txt, line 2: expected "Price" as an amount in €, not in $'],
  ])('in two currencies gets one message: %j', (files, message) => {
    expect(withPrice('$60', files).problems).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['quick', monopolyQuick],
    ['classic', monopolyClassic],
  ])("is the board's own in all that a %s game says", (_rules, game) => {
    const files = { 'edition.txt': 'currency,100 kr' };
    const { state } = starterFor(game, { players: 3, files, options: { rounds: '30' } })('kr');
    const words = [...randomPlay(game, state, { seed: 'kr', moves: 1500 })].flatMap((step) => {
      const view = game.rules.view(step.state, game.rules.status(step.state).toAct ?? 0);
      const { plain } = game.text;
      return [
        step.events.map((event) => game.text.narrate(event, view)),
        [
          game.text.manual(view),
          plain.notes(view),
          plain.help(view),
          plain.prompt(view),
          plain.board.whole(view),
        ].flat(),
        plain.requests.flatMap(({ answer }) => answer(view, '')),
        game.rules.standings(view).map(({ text }) => text),
      ].flat();
    });
    expect([words.filter((line) => line.includes('$')), words.some((line) => line.includes('1,500 kr'))]).toEqual([
      [],
      true,
    ]);
    expect(game.codec.toJsonView(game.rules.view(state, 0)).currency).toBe('kr');
  });

  test.each([
    ['£', 'offer 1 give 3 £1,000 get 6 $5', 'offer 1 give 3 $1000 get 6 $5'],
    ['1 €', 'offer 1 give 3 100 € 5 get €7', 'offer 1 give 3 5 $100 get $7'],
    ['R$ 1', 'bid r$ 60', 'bid 60'],
    ['R', 'offer 1 give card r50', 'offer 1 give $50 card'],
  ])('in %s can be typed in a move', (currency, line, move) => {
    const { view } = classic({ files: { 'edition.txt': `currency,${currency}` } });
    expect(monopolyClassic.text.plain.toMove(view, line).value).toBe(move);
  });
});

describe('an edition file', () => {
  test.each([
    'Title,Mill Town\nCurrency,€\nSalary,300\nStarting cash,2,000\nJail fine,80',
    '# Ours\r\nSetting;Value\r\nTITLE;Mill Town;\r\nsalary;€300,00\r\nstarting_cash;2000\r\nfine;80',
    'Title,Currency,Salary,Cash,Jail fine\nMill Town,€,300,2000,80',
    'title Mill Town\ncurrency €\nsalary 300\nstarting cash 2000\njail fine 80',
    'title: Mill Town\ncurrency = €\nsalary\t300\ncash: 2 000\nbail: 80',
  ])('may be %j', (text) => {
    const { board } = readClassic({ 'edition.txt': text });
    const { title, cash, rules } = board;
    expect([title, money(board, cash), rules.salary, rules.jailFine]).toEqual(['Mill Town', '€2,000', 300, 80]);
  });

  test('sets what is paid, and the cash unless an option does', () => {
    const files = { 'edition.txt': 'salary,333\njail fine,77\nstarting cash,900\ncurrency,bean' };
    const cashWith = (options) => starterFor(monopolyQuick, { files, options })('x').state.table.players[0].cash;
    expect([cashWith({}), cashWith({ cash: '1500' })]).toEqual([900, 1500]);
    const scene = classic({ files }).landOn(0).move('end').landOn(30).move('end').landOn(20).move('end', 'pay');
    expect([scene.player(0).cash, scene.player(1).cash]).toEqual([1233, 823]);
  });

  test.each([
    ['salry,300', 'line 1: expected title, currency, salary, starting cash or jail fine, not "salry"'],
    ['salary,lots', 'line 1: expected a whole amount'],
    ['title,A\nsalary', 'line 2: expected a value after "salary"'],
    ['salary,1\nSalary,2', 'line 2: expected only one line for "Salary"'],
    ['currency,doubloons', 'line 1: expected a sign of at most 4 characters'],
    [`title,${'x'.repeat(41)}`, 'line 1: expected a title of at most 40 characters'],
  ])('with %j is refused', (text, message) => {
    expect(readQuick({ 'edition.txt': text }).problems).toEqual([expect.stringContaining(`edition.txt, ${message}`)]);
  });
});

describe('a board of large amounts', () => {
  const squares = sheet(MILL_TOWN.with(12, ['chance', 'Raffle'])).replace(/(?<=,)\d\d+(?=,|$)/gm, '$&00');

  test('is told what to set', () => {
    expect(readQuick({ 'squares.txt': squares }).warnings).toContainEqual(
      expect.stringMatching(/: \$1,500 to start buys little.*"salary,20000" and "starting cash,160000"$/),
    );
  });

  test("has the rules' own amounts follow its salary", () => {
    const { board } = readQuick({ 'squares.txt': squares, 'edition.txt': 'salary,20000' });
    const { cash, rules, decks } = board;
    expect([
      cash,
      rules.jailFine,
      rules.freeParking,
      board.squares[1].houseCost,
      decks.chance.at(-1).order.amount,
    ]).toEqual([150_000, 5000, 2000, 5000, 100_000]);
  });
});

describe('a board without decks', () => {
  const squares = sheet(MILL_TOWN.with(12, ['chance', 'Raffle']));

  test.each([
    [readQuick, 3, '"Take A Walk On The Boardwalk" and "Advance to Illinois Ave."'],
    [readClassic, 12, '"advance to Reading Railroad" and "advance to Boardwalk"'],
  ])('gets the standard cards that fit, and is told of the rest: %#', (read, size, leftOut) => {
    const { board, warnings } = read({ 'squares.txt': squares });
    expect([board.decks.chance.length, warnings]).toEqual([size, [expect.stringContaining(leftOut)]]);
  });

  test('for the classic rules uses its quick ones, unless the standard ones fit whole', () => {
    const own = { 'chance.txt': 'Pay 5' };
    expect(readClassic({ ...own, 'squares.txt': squares }).board.decks.chance).toHaveLength(1);
    expect(readClassic(own)).toMatchObject({
      board: { decks: { chance: { length: 16 } } },
      warnings: [expect.stringContaining('chance.txt: this deck is not read under the classic rules')],
    });
  });
});

describe('a set', () => {
  const stylesOf = (colors) => {
    const lines = Object.fromEntries(colors.map((color, place) => [place + 1, street(`S${place}`, color)]));
    const { squares } = readQuick({ 'squares.txt': ring(60, lines) }).board;
    return squares.slice(1, colors.length + 1).map(({ style }) => style);
  };

  test.each([
    ['Teal', 'Teal', '#008080'],
    ['rebecca_purple', 'Rebecca Purple', '#663399'],
    ['#8B5A2B', 'Brown', '#8b5a2b'],
    ['Rojo', 'Rojo', HUES.red],
    ['grün', 'Grün', HUES.green],
    ['1F', '1f', HUES.brown],
    ['#0f0', 'Lime', '#00ff00'],
    ['722727', 'Brown', '#722727'],
  ])('of %s is called %s and shown as %s', (label, name, color) => {
    expect(stylesOf([label])).toEqual([{ name, color }]);
  });

  test.each([
    [['Marron', 'Ciel', 'Rose', 'Orange', 'Rouge', 'Jaune', 'Vert', 'Bleu'], 70],
    [['Rouge', 'Rojo', 'Red', 'Bleu', 'Bleu foncé'], 70],
    [['Sales', 'Red', '#8a4f2d', 'Legal', 'Blue', 'Dark Blue', 'Cyan', 'Light Blue'], 70],
    [range(59).map((place) => `Team ${place}`), 20],
  ])('differs from every other: %#', (labels, distance) => {
    const styles = stylesOf(labels);
    const gaps = styles.flatMap((one, place) =>
      styles.slice(0, place).map((other) => colorDistance(one.color, other.color)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(distance);
    expect(new Set(styles.map(({ name }) => name)).size).toBe(labels.length);
  });
});
