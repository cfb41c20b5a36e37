// Measures the habits by which a rival can be told from a plain bot of its level, in games against three of them.

import { isBluff, lastAttacker } from '../../source/bots/uno/classic/position.ts';
import type { Game } from '../../source/core/game/game.ts';
import { type BotId, levelOf, type RivalId } from '../../source/core/game/rivals.ts';
import { at, range, sum } from '../../source/core/lists.ts';
import type { Options } from '../../source/core/options.ts';
import type { AnyEvent, AnyView, GameId } from '../../source/games/catalog.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import type { MonopolyEvent } from '../../source/games/monopoly/model/events.ts';
import { deedsOf } from '../../source/games/monopoly/model/holdings.ts';
import { type MonopolyView, phaseOf } from '../../source/games/monopoly/model/table.ts';
import { RailroadSquare } from '../../source/games/monopoly/squares/railroad-square.ts';
import type { Card } from '../../source/games/uno/card.ts';
import { unoClassic } from '../../source/games/uno/classic/game.ts';
import { victimOf } from '../../source/games/uno/classic/model/card-effects.ts';
import type { UnoEvent } from '../../source/games/uno/classic/model/events.ts';
import type { UnoView } from '../../source/games/uno/classic/model/view.ts';
import { playableIndices } from '../../source/games/uno/classic/rules/checks.ts';
import { botOf, playBots } from '../../source/match/bot-loop.ts';
import { starterFor, unwrap } from './games.ts';

/** Something that can be measured of a player. `sample` returns a figure for each event that bears on it, else null. */
export interface Habit<View, Event> {
  readonly name: string;
  /** Whether the figure is a total for a game. Otherwise it is the mean of the samples. */
  readonly isPerGame?: boolean;
  sample(event: Event, before: View, seat: number): number | boolean | null;
}

type MonopolyHabit = Habit<MonopolyView, MonopolyEvent>;

const isPayment = (event: MonopolyEvent, seat: number, reason: string): boolean =>
  event.type === 'paid' && event.from === seat && event.reason === reason;

const BUYS: MonopolyHabit = {
  name: 'Share of deeds bought on landing',
  sample: (event, { table }, seat) =>
    phaseOf(table).kind !== 'purchase' ||
    table.turn !== seat ||
    (event.type !== 'declined' && !isPayment(event, seat, 'purchase'))
      ? null
      : event.type === 'paid',
};

/** The habit that marks each rival in classic Monopoly. */
export const MONOPOLY_HABITS: Readonly<Record<RivalId, MonopolyHabit>> = {
  pip: BUYS,
  moss: BUYS,
  rusty: {
    name: 'Railroads held in round 20',
    sample: (event, { table }, seat) =>
      event.type === 'round' && event.round === 20
        ? sum(deedsOf(table, seat), (deed) => Number(deed instanceof RailroadSquare))
        : null,
  },
  hazel: {
    name: 'Hotels built in a game',
    isPerGame: true,
    sample: (event, _view, seat) => isPayment(event, seat, 'hotel'),
  },
  mags: {
    name: 'Offers made in a game',
    isPerGame: true,
    sample: (event, _view, seat) => event.type === 'offered' && event.offer.from === seat,
  },
  bruno: {
    name: 'Share of auctions won',
    sample: (event, { table }, seat) =>
      phaseOf(table).kind === 'auction' && event.type === 'paid' && event.reason === 'purchase'
        ? event.from === seat
        : null,
  },
  vix: {
    name: 'Buildings sold in a game',
    isPerGame: true,
    sample: (event, _view, seat) => event.type === 'paid' && event.to === seat && event.reason === 'sale',
  },
  olive: {
    name: 'Share of houses that leave under $100 in hand',
    sample: (event, _view, seat) =>
      event.type === 'paid' && isPayment(event, seat, 'house') ? (event.fromCash ?? 0) < 100 : null,
  },
};

type UnoHabit = Habit<UnoView, UnoEvent>;

/** Returns a habit that is how often a player picks a kind of card when they could also play another kind. */
function preference(name: string, isOfKind: (card: Card, view: UnoView) => boolean): UnoHabit {
  return {
    name: `${name}, given the choice`,
    sample: (event, view, seat) => {
      if (event.type !== 'played' || event.seat !== seat) return null;
      const kinds = new Set(playableIndices(view).map((index) => isOfKind(at(view.hand, index), view)));
      return kinds.size > 1 ? isOfKind(event.card, view) : null;
    },
  };
}

const CHALLENGES: UnoHabit = {
  name: 'Share of Wild Draw Fours challenged',
  sample: (event, { table: { phase, turn } }, seat) => {
    const isChance = phase.kind === 'penalty' && phase.challengeable !== null && turn === seat;
    if (!isChance || (event.type !== 'challenged' && event.type !== 'penalised')) return null;
    return event.type === 'challenged' ? true : event.count === phase.cards && event.seat === seat ? false : null;
  },
};

/** The habit that marks each rival in classic Uno. */
export const UNO_HABITS: Readonly<Record<RivalId, UnoHabit>> = {
  pip: preference('Plays a wild', ({ isWild }) => isWild),
  moss: {
    name: 'Share of Uno calls forgotten',
    sample: (event, { hand }, seat) =>
      event.type === 'played' && event.seat === seat && hand.length === 2 ? !event.uno : null,
  },
  rusty: preference('Plays red', ({ color }) => color === 'red'),
  hazel: preference('Plays an action card', ({ value }) => !/^\d$/.test(value)),
  mags: CHALLENGES,
  bruno: {
    name: 'Share of chosen attacks that hit the last attacker',
    sample: (event, view, seat) => {
      if (event.type !== 'played' || event.seat !== seat || playableIndices(view).length < 2) return null;
      const [victim, enemy] = [victimOf(view.table, seat, event.card), lastAttacker(view)];
      return victim === null || enemy === null ? null : victim === enemy;
    },
  },
  vix: preference('Bluffs', isBluff),
  olive: CHALLENGES,
};

/** A bot's figure for a habit, and its share of the wins, in games against three plain bots of its level. */
export interface Measurement {
  readonly figure: number;
  readonly wins: number;
}

/** Measures a habit of classic Monopoly. */
export function measureMonopoly(bot: BotId, habit: MonopolyHabit, games: number): Measurement {
  return measure(monopolyClassic, { rounds: '100' }, bot, habit, games);
}

/** Measures a habit of classic Uno. */
export function measureUno(bot: BotId, habit: UnoHabit, games: number): Measurement {
  return measure(unoClassic, {}, bot, habit, games);
}

function measure<State, View extends AnyView, Event extends AnyEvent>(
  game: Game<State, View, unknown, Event, GameId>,
  options: Options,
  bot: BotId,
  { sample, isPerGame }: Habit<View, Event>,
  games: number,
): Measurement {
  const samples: number[] = [];
  const wins = sum(range(games), (number) => {
    const [seat, seed] = [number % 4, `habits-${number}`];
    const players = range(4).map((other) => (other === seat ? bot : levelOf(bot)));
    const bots = players.map((id) => botOf(game, id));
    let { state } = starterFor(game, { players, options })(seed);
    for (const move of playBots({ game, seed, state, moveNumber: 0 }, (mover) => at(bots, mover))) {
      if (move === undefined) continue;
      // The bots' loop forgets a game's types, so the move is made again through the typed rules.
      const step = unwrap(game.rules.apply(state, move.seat, move.action));
      const before = game.rules.view(state, seat);
      samples.push(...step.events.flatMap((event) => sample(event, before, seat) ?? []).map(Number));
      state = step.state;
    }
    return Number(game.rules.status(state).winners.includes(seat));
  });
  return { figure: sum(samples, (figure) => figure) / (isPerGame ? games : samples.length), wins: wins / games };
}
