import { formatCount } from '../../../../core/text.ts';
import type { DeckName } from '../model/deck.ts';
import type { UnoRules } from '../model/rule-sets.ts';

const MATCHING =
  'Match the top card in colour or value, or play a wild and name a colour. You may draw one card instead, then play that card or pass.';
const CALLING =
  'Call Uno with your second-last card. If you forget, you may still call late. But until another player has moved, anyone may catch you first, and you draw two. After a false catch, a player cannot catch until the next card is played.';
const TEAM_PLAY =
  "Partners sit opposite each other, and do not see each other's hands. A hand ends when either goes out, and the team scores the cards of both opponents. Nobody can catch their own partner.";

const MANUALS: Readonly<Record<DeckName, readonly string[]>> = {
  classic: [
    MATCHING,
    'Skip costs the next player their turn. Reverse turns the direction, and skips when there are two players. Draw Two makes the next player draw two and lose their turn.',
    'Wild Draw Four is honest only if you hold no card of the colour in play. The next player draws four, or challenges and sees your hand: a bluffer draws the four, and a wrong challenger draws six.',
    CALLING,
    'The first to go out scores the other hands: numbers at face value, action cards 20, wilds 50.',
  ],
  flip: [
    `Every card has a light side and a dark side, and play starts on the light one. ${MATCHING}`,
    "A Flip turns over every hand and both piles, so the bottom discard comes to the top. If it is a wild, whoever flipped names the colour. You can read the backs of the others' cards, but not your own, so you know what a Flip would give them.",
    'The light side has Skip, Reverse, Draw One and Wild Draw Two. The dark side has Reverse, Draw Five, Skip Everyone, which gives you another turn, and Wild Draw Colour, whose victim draws until the named colour comes. Whoever must draw also loses their turn.',
    'A wild that makes a player draw is honest only if you hold no card of the colour in play. Its victim may challenge and see your hand: a bluffer takes the penalty, and a wrong challenger takes it and two more.',
    CALLING,
    'The first to go out scores the other hands by the side in play: numbers at face value, Draw One 10, Skip Everyone 30, other action cards 20, Wild 40, Wild Draw Two 50 and Wild Draw Colour 60.',
  ],
  'no-mercy': [
    'Match the top card in colour or value, or play a wild and name a colour. If you can play, you must. If you cannot, draw until a card fits, and play it.',
    'Whoever holds 25 cards is knocked out at once. Win by going out, or by being the last one in.',
    'Answer a draw card with one of any colour that draws as many or more, and the total passes on. Whoever does not answer takes the total and loses their turn. Nothing can be challenged.',
    'A 7 swaps your hand with a player of your choice, and a 0 passes every hand on. Discard All sheds all your cards of its colour. Skip Everyone gives you another turn.',
    'Wild Reverse Draw 4 turns the direction and then hits the next player. Between two players, that is you. The victim of Wild Colour Roulette names a colour, turns up cards until it comes, keeps them all and loses their turn.',
    CALLING,
    'The winner scores the hands that are left: numbers at face value, action cards 20, wilds 50. In a game for points, each player who was knocked out is worth 250.',
  ],
};

/** Returns the short rules of a game of Uno, one paragraph an item. */
export function unoManual({ deck, teams }: UnoRules): readonly string[] {
  return teams ? [...MANUALS[deck], TEAM_PLAY] : MANUALS[deck];
}

/** Returns one sentence on how a game of Uno with the given rules is won. */
export function unoGoal({ points, teams, knockoutAt }: UnoRules): string {
  if (points !== null) return `The first ${teams ? 'team ' : ''}to ${formatCount(points, 'point')} wins.`;
  if (teams) return 'A team wins when either partner goes out.';
  return knockoutAt === null ? 'The first to empty their hand wins.' : 'Empty your hand, or be the last one in.';
}
