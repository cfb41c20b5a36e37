import { describe, expect, test } from 'vitest';
import { MILL_TOWN, readClassic, sheet } from '../../../support/monopoly-boards.ts';
import { classic } from '../../../support/monopoly-scenes.ts';

const ROWS = MILL_TOWN.with(12, ['chance', 'Raffle'])
  .with(3, ['street', "St. Bede's Yard", 'Brown', 80])
  .with(5, ['railroad', 'Lowfield Railroad', '', 200]);
const filesWith = (cards) => ({ 'squares.txt': sheet(ROWS), 'classic-chance.txt': cards });

test.each([
  ['Advance to Weir Lane. If you pass Go, collect $200', 'advance to Weir Lane'],
  ['Advance to Weir Lane—If you pass the Mill Gate, collect $200.', 'advance to Weir Lane'],
  ["Go to St. Bede's Yard - should you pass Go, collect $200", "advance to St. Bede's Yard"],
  ['Advance token to Spindle Row and if you pass "Go" collect $200 salary', 'advance to Spindle Row'],
  ['Move to Spindle Row (collect $200 if you pass GO)', 'advance to Spindle Row'],
  ['Take a ride on the Lowfield. If you pass Go, collect your salary', 'advance to Lowfield Railroad'],
  ['Take a walk on Bobbin Road. Advance token to Bobbin Road.', 'advance to Bobbin Road'],
  ['Advance to Go (Collect $200)', 'advance to Mill Gate'],
  ['Advance to “Go”. Collect $200.', 'advance to Mill Gate'],
  ['Home early! Advance to GO and collect $200 salary', 'advance to Mill Gate'],
  ['Go back to Weir Lane', 'go back to Weir Lane'],
  ['You dropped a glove – go back three spaces', 'go back 3'],
  ['A tail wind. Move forward 2 squares.', 'go forward 2'],
  ['Collect $200 and advance to Go', 'advance to Mill Gate'],
  ['Take a walk on Bobbin Road. Advance to BobbinRoad', 'advance to Bobbin Road'],
  ['Move 3 spaces back', 'go back 3'],
  ['Return to Go. Collect $200', 'advance to Mill Gate'],
  ['Take a trip to Weir Lane. On passing Go, collect $200', 'advance to Weir Lane'],
  ['ADVANCE TO GO (COLLECT M200)', 'advance to Mill Gate'],
  ['Pay double rent. Advance to the nearest railroad', 'advance to the nearest railroad at double rent'],
  ['FOR EACH HOUSE YOU OWN, PAY $40. FOR EACH HOTEL YOU OWN, PAY $115.', 'pay $40 a house and $115 a hotel'],
  ['Collect $50 from all players', 'collect $50 from each player'],
  ['You win $100 in the raffle', 'collect $100'],
  ['Tax refund of $20', 'collect $20'],
  ['Fined $20 for littering', 'pay $20'],
  ['Advance 4 spaces', 'go forward 4'],
  ['Go to Jail. Go directly to Jail, do not pass Go, do not collect $200.', 'go to jail'],
  ['GO TO JAIL – MOVE DIRECTLY TO JAIL – DO NOT PASS "GO" – DO NOT COLLECT $200', 'go to jail'],
  ['Go to prison. Do not collect your salary', 'go to jail'],
  ['Go straight to the Stocks. Do not pass Go', 'go to jail'],
  ['Get Out of Jail Free. This card may be kept until needed, or traded/sold.', 'keep this card to leave jail'],
  [
    'Get out of jail free! Keep this card until needed. This card may be traded or sold.',
    'keep this card to leave jail',
  ],
  [
    'Advance to the nearest Railroad. If unowned, you may buy it from the Bank. If owned, pay owner twice the rental to which they are otherwise entitled.',
    'advance to the nearest railroad at double rent',
  ],
  [
    'Advance token to the nearest Railroad and pay owner twice the usual rent. If Railroad is unowned, you may buy it from the Bank',
    'advance to the nearest railroad at double rent',
  ],
  [
    'Advance token to nearest Utility. If unowned, you may buy it. If owned, throw dice and pay owner a total ten times amount thrown.',
    'advance to the nearest utility at ten times a roll',
  ],
  ['Your tent blows away – pay $40', 'pay $40'],
  ['Your photo wins a prize - collect $60', 'collect $60'],
  ['A guide is grateful. Receive $30', 'collect $30'],
  ['You slip on the weir and pay $15', 'pay $15'],
  ['The miller is cross: you must pay $20 to the bank.', 'pay $20'],
  ['Pay a camping fee of $25', 'pay $25'],
  ['Pay a $10 fine', 'pay $10'],
  ['Pay hospital $100', 'pay $100'],
  ['Pay your flood insurance premium $50', 'pay $50'],
  ['Littering fine $15', 'pay $15'],
  ['"Asleep at the sluice" fine $20', 'pay $20'],
  ['Bank pays you dividend of $50', 'collect $50'],
  ['Receive $25 milling fee', 'collect $25'],
  ['Receive for services $25', 'collect $25'],
  ['Receive interest on 5% mill shares: $25', 'collect $25'],
  ['From sale of flour you get $45', 'collect $45'],
  ['You inherit $1,000', 'collect $1,000'],
  ['Collect 200 dollars', 'collect $200'],
  ['Barn dance. Collect $50 from every player for front row seats', 'collect $50 from each player'],
  ['Each player pays you $10', 'collect $10 from each player'],
  ['You are made mayor. Pay $50 to each player.', 'pay each player $50'],
  ['Mend all your roofs. For each house pay $25. For each hotel pay $100.', 'pay $25 a house and $100 a hotel'],
  ['Mend all your roofs – For each house pay $25 – For each hotel $100', 'pay $25 a house and $100 a hotel'],
  ['The lane is repaved: $40 per house, $115 per hotel', 'pay $40 a house and $115 a hotel'],
  ['New drains. Pay 40 per house, 115 per hotel you own', 'pay $40 a house and $115 a hotel'],
])('the card %j means %j', (line, meaning) => {
  const { board, problems } = readClassic(filesWith(line));
  expect(problems).toEqual([]);
  expect(board.decks.chance.map((card) => card.meaning(board))).toEqual([meaning]);
});

test.each([
  ['Pay day, collect 100', 'collect $100'],
  ['Pay the doctor, pay 50', 'pay $50'],
  ['Go to the fair, collect 50', 'collect $50'],
  ['Take a walk on the wild side, pay 10', 'pay $10'],
  ['Collect your pension, collect 100', 'collect $100'],
  ['Your lodger asks if he may stay, collect 50', 'collect $50'],
  ['Everyone loves your pie, collect 20', 'collect $20'],
  ['You take a wrong turn, back 3', 'go back 3'],
  ['You get 1st prize, collect 100', 'collect $100'],
  ['Pay rise of 5%, collect 100', 'collect $100'],
  ['Get 3 points on your licence, pay 60', 'pay $60'],
  ['Take the number 9 bus, advance to Weir Lane', 'advance to Weir Lane'],
  ['Advance on your salary, collect 100', 'collect $100'],
  ['Return your library card, pay 5', 'pay $5'],
  ['Sell your old record player, collect 30', 'collect $30'],
  ['Take a chance on the horses, collect 50', 'collect $50'],
  ['Buy a drink for each player, pay each player 10', 'pay each player $10'],
  ['If only you had listened, pay 50', 'pay $50'],
  ['Your $500 bond pays interest, collect 50', 'collect $50'],
  ['Go back to Weir Lane, advance to Weir Lane', 'advance to Weir Lane'],
  ['Visit Grandma, collect 20', 'collect $20'],
  ['Doctors Fees, pay 50', 'pay $50'],
  ['"Advance to Weir Lane. If you pass Go, collect $200",advance to Weir Lane', 'advance to Weir Lane'],
  ['"Bank error. Collect $200",collect 200', 'collect $200'],
  [
    '"All houses need paint: 25 for each house and four times that for a hotel",repairs 25 100',
    'pay $25 a house and $100 a hotel',
  ],
])('wording that only sounds like an order, or restates it, stays wording: %j', (line, meaning) => {
  const { board, problems } = readClassic(filesWith(line));
  expect([problems, board?.decks.chance[0].meaning(board)]).toEqual([[], meaning]);
});

test.each([
  ['If you pass Go, collect $200', 'unknown card'],
  ['Advance to Wier Lane. If you pass Go, collect $200', '"Wier Lane" is not on it'],
  ['Advance to Wier Lane. Collect $50', '"Advance to Wier Lane" is not understood'],
  ['Go to Wier Lane, pay 50', '"Go to Wier Lane" is not understood'],
  ['Advance to Weir Lane. Collect $200', 'gives two'],
  ['Advance to Weir Lane. If you pass the Stocks, collect $200', 'is not understood'],
  ['Advance to Weir Lane. If you pass Go, collect $400', "the board's salary of 200"],
  ['Advance to Weir Lane. Do not pass Go. Do not collect $200', 'expected "Do not pass Go" to be true'],
  ['Go back 3 spaces. If you pass Go, collect $200', 'to be true of'],
  ['Go to jail and pay $50', 'gives two'],
  ['Collect $50, collect $100', 'gives two'],
  ['Pay $50. Bad luck. Collect $10', '"Pay $50" is not understood'],
  ['Pay a $10 fine or take a Chance', 'unknown card'],
  ['Pay $10, or go to jail', 'unknown card'],
  ['If you own a hotel, pay $100', '"If you own a hotel" is not understood'],
  ['Good news if you have a railroad! Collect $50', 'is not understood'],
  ['Pay $100 if you own a hotel', 'unknown card'],
  ['For each railroad you own, collect $25', 'is not understood'],
  ['Pay $25 per house', 'unknown card'],
  ['Pay $25 for each house', 'unknown card'],
  ['Pay $50 to the player on your left', 'unknown card'],
  ['Collect $50 from the richest player', 'unknown card'],
  ['Pay $50 to Free Parking', 'unknown card'],
  ['Pay 10% of your cash', 'unknown card'],
  ['Pay half of $100', 'unknown card'],
  ['Each player: pay $20', 'is not understood'],
  ['Next time you land on Toll, collect $90', 'is not understood'],
  ['Miss a turn. Collect $50', '"Miss a turn" is not understood'],
  ['Collect $50. Miss a turn', 'unknown card'],
  ['Roll again and collect $20', 'is not understood'],
  ['Draw another card, then pay $10', 'is not understood'],
  ['Lose $50. Go to jail', '"Lose $50" is not understood'],
  ['Do not collect $200', 'unknown card'],
  [
    'Advance to the nearest railroad. If owned, pay three times the rent',
    '"If owned, pay three times the rent" is not understood',
  ],
])('the card %j is refused, and not cut down', (line, message) => {
  expect(readClassic(filesWith(line)).problems).toEqual([expect.stringContaining(message)]);
});

test.each([
  'Take a ride on the Lowfield. Pass Go and collect $200',
  'Take a trip to Lowfeld Railway. Collect $200',
  'Back to Go. Collect $200',
  'Go directly to Mayfair. Collect $50',
  'Move your token to Mayfair and collect $50',
  'Go back two places and pay $50',
  'Advance to Wier Lane. Go back 3 spaces',
  'You earn a consultancy fee of $25',
  'Refund of your parking fine: $50',
  'You receive a grant: $25 per house and $100 per hotel',
  'You owe $50. Go to jail',
  'Pay a fine and go to jail',
  'Win $100 and advance to Go',
  'You lose $50. Collect $50',
  'Pay the poorest player $50 and collect $50',
  'Fly to Weir Lane. Collect $100',
  'Sit out a round and pay $20',
  'Pay half your cash and go to jail',
  'Every turn, pay $10',
  'Pay $50 to the youngest',
  'Go back to Go. Do not collect $200',
  'Odd roll: pay $50',
  'Three times: collect $50',
  'Moving backwards, go to Weir Lane',
  'Visit Weir Lane and pay $50',
  'Miss a go. Pay $50',
  'Forfeit your next move. Pay $50',
  'Hand your dearest street to the bank. Pay $50',
  'Swap places with the leader. Collect $20',
  'You are sent to jail. Pay $50',
  'You get an extra turn and collect $50',
  'Do not pass Go. Advance to Weir Lane',
  'Advance to the nearest utility. Advance to the nearest railroad',
  'From each player, collect $50',
  'For each mortgaged property, pay $25',
  'Pay $25 for railroads you own',
  'Hotel owners: pay $100',
  'Do you own Weir Lane? Collect $100',
  'Flip a coin. Heads: collect $100',
  'Pay $50 to whoever owns Weir Lane',
  'The player on your left, go to jail',
  'Shuffle the deck and draw again\nPay 5',
])('the card %j is refused too', (line) => {
  expect(readClassic(filesWith(line)).problems).toEqual([expect.stringContaining('classic-chance.txt, line 1: ')]);
});

test('a deck that is laid out in some other way gets one message', () => {
  const cards = Array.from({ length: 16 }, (_, place) => `Thing ${place},10`).join('\n');
  expect(readClassic(filesWith(cards)).problems).toEqual([expect.stringContaining('(likewise on lines 2, 3')]);
});

describe('a card that is drawn on the last square', () => {
  test.each([
    ['Advance to Weir Lane. If you pass Go, collect $200', 1, 1700],
    ['Advance to Go (collect $200)', 0, 1700],
    ['Go back to The Green', 6, 1500],
    ['Move forward 4 spaces', 3, 1700],
  ])('%j leads to square %i with %i in hand', (line, position, cash) => {
    expect(
      classic({ files: filesWith(line) })
        .landOn(11)
        .player(0),
    ).toMatchObject({ position, cash });
  });
});
