import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { monopolyClassic } from '../../source/games/monopoly/game.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../../source/games/uno/classic/game.ts';
import { botOf } from '../../source/match/bot-loop.ts';
import { playOut, starterFor } from '../support/games.ts';

test.each([
  { game: monopolyClassic, players: 4, games: 120, level: 'hard', rival: 'normal', least: 0.33 },
  { game: monopolyClassic, players: 4, games: 40, level: 'normal', rival: 'easy', least: 0.5 },
  { game: unoClassic, players: 2, games: 1000, level: 'hard', rival: 'normal', least: 0.53 },
  { game: unoClassic, players: 2, games: 200, level: 'normal', rival: 'easy', least: 0.6 },
  { game: unoFlip, players: 2, games: 800, level: 'hard', rival: 'normal', least: 0.52 },
  { game: unoFlip, players: 2, games: 200, level: 'normal', rival: 'easy', least: 0.6 },
  { game: unoNoMercy, players: 2, games: 500, level: 'hard', rival: 'normal', least: 0.53 },
  { game: unoNoMercy, players: 2, games: 300, level: 'normal', rival: 'easy', least: 0.56 },
])(
  'in $game.title, $level wins well over its share against $rival',
  ({ game, players, games, level, rival, least }) => {
    const start = starterFor(game, { players: Array(players).fill(rival) });
    const won = range(games).filter((number) => {
      const [seat, seed] = [number % players, `levels-${Math.floor(number / players)}`];
      const bots = range(players).map((one) => botOf(game, one === seat ? level : rival));
      const { state } = [...playOut(game, start(seed).state, seed, bots)].at(-1);
      return game.rules.status(state).winners.includes(seat);
    });
    expect(won.length / games).toBeGreaterThanOrEqual(least);
  },
);
