import { advisorOf } from '../../source/bots/catalog.ts';
import { isBluff, mostHeldColor } from '../../source/bots/uno/classic/position.ts';
import { at } from '../../source/core/lists.ts';
import type { AnyGame, AnyView } from '../../source/games/catalog.ts';
import { type MonopolyView, phaseOf } from '../../source/games/monopoly/model/table.ts';
import { checkAction } from '../../source/games/monopoly/rules/checks.ts';
import { needsColor } from '../../source/games/uno/classic/model/card-effects.ts';
import type { UnoView } from '../../source/games/uno/classic/model/view.ts';
import { playableIndices } from '../../source/games/uno/classic/rules/checks.ts';
import { type Bot, botOf, playBots } from '../../source/match/bot-loop.ts';
import { Match } from '../../source/match/match.ts';
import { loadTourSetup } from '../../source/storage/prepared-setup.ts';
import { OWN_SEAT, type TourTable } from '../../source/tour/table.ts';
import { unwrap } from './games.ts';

/** Plays a table of the Tour to its end, with a strategy in the person's seat. */
export function playTable(table: TourTable, strategy: (game: AnyGame) => Bot, seed: string): Match {
  const match = unwrap(Match.start(unwrap(loadTourSetup(table, { name: 'Amy', bot: null }, seed))));
  const bots = [strategy(match.game), ...table.rivals.map((rival) => botOf(match.game, rival))];
  for (const move of playBots(match, (seat) => at(bots, seat))) if (move !== undefined) match.submitBotMove(move);
  return match;
}

/** Returns a player who does what the hints say, but bluffs and challenges at every chance where a table asks for it. */
export function keenPlayerAt({ id }: TourTable): (game: AnyGame) => Bot {
  return (game) => {
    const strong = botOf(game, 'hard');
    return {
      react: strong.react,
      *choose(view, random) {
        const action = 'hand' in view && 'handSizes' in view ? daringMove(id, view) : null;
        if (action !== null) return { action, explain: () => 'The table asks for it.' };
        return yield* advisorOf(game).suggest?.(view, random) ?? strong.choose(view, random);
      },
    };
  };
}

function daringMove(tableId: string, view: UnoView): object | null {
  const { phase } = view.table;
  if (tableId === 'challenge' && phase.kind === 'penalty' && phase.challengeable !== null) return { type: 'challenge' };
  const index = playableIndices(view).find((one) => isBluff(at(view.hand, one), view));
  if (tableId !== 'bluff' || index === undefined) return null;
  return { type: 'play', index, color: mostHeldColor(view), uno: view.hand.length === 2 };
}

/** A player who takes the button or the card that the screen selects. In debt, which Enter cannot settle, a bot helps. */
export function enterOnly(game: AnyGame): Bot {
  return {
    *choose(view: AnyView, random) {
      const action = 'handSizes' in view ? firstInUno(view) : 'table' in view ? firstInMonopoly(view) : null;
      if (action === null) return yield* botOf(game, 'normal').choose(view, random);
      return { action, explain: () => 'It is selected.' };
    },
  };
}

function firstInMonopoly({ table }: MonopolyView): object | null {
  const { kind } = phaseOf(table);
  if (kind === 'purchase') return { type: checkAction(table, OWN_SEAT, { type: 'buy' }).ok ? 'buy' : 'pass' };
  if (kind === 'auction') return { type: 'pass' };
  if (kind === 'trade') return { type: 'reject' };
  return kind === 'roll' || kind === 'end' ? { type: kind } : null;
}

function firstInUno(view: UnoView): object | null {
  const { kind } = view.table.phase;
  const [index] = playableIndices(view);
  if (kind === 'color' || kind === 'swap') return null;
  if (index === undefined) return { type: kind === 'penalty' ? 'accept' : kind === 'drawn' ? 'pass' : 'draw' };
  return { type: 'play', index, color: needsColor(at(view.hand, index)) ? mostHeldColor(view) : null, uno: false };
}
