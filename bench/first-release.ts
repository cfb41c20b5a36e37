// The first release, built from this repository's history, as the yardstick for the bots' strength and the simulator's speed.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../scripts/bundle.js';
import { runToEnd } from '../source/bots/advisor.ts';
import { Random, seedState } from '../source/core/random.ts';
import { monopolyClassic } from '../source/games/monopoly/game.ts';
import { playBots } from '../source/match/bot-loop.ts';
import { configFor, filesFor, unwrap } from '../test/support/games.ts';

export const FIRST_RELEASE = '515d667';
const FOLDER = resolve('node_modules/.first-release');

/** Builds it, unless that is done, and gives the path of its command. */
export function buildFirstRelease(): string {
  const command = `${FOLDER}/dist/cli.js`;
  if (existsSync(command)) return command;
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execSync('tar -x', { cwd: FOLDER, input: execSync(`git archive ${FIRST_RELEASE}`, { maxBuffer: 2 ** 28 }) });
  symlinkSync(resolve('node_modules'), `${FOLDER}/node_modules`, 'junction');
  execSync('node scripts/build.js', { cwd: FOLDER });
  return command;
}

/**
 * Gives a function that plays a classic game of one of today's bots against that release's bots of some level. Each move is
 * made in both engines, which roll the same dice, so that every bot sees the kind of view that it was written for.
 */
export async function againstFirstRelease(players: number, level: string) {
  buildFirstRelease();
  const outfile = `${FOLDER}/engine.mjs`;
  const contents = `export { monopolyClassic } from './source/games/monopoly/game.ts';
    export { monopolyCoach } from './source/bots/monopoly/coach.ts';`;
  await bundle({ stdin: { contents, resolveDir: FOLDER }, outfile });
  const { monopolyClassic: oldGame, monopolyCoach } = await import(pathToFileURL(outfile).href);
  const config = configFor(monopolyClassic, { players: Array(players).fill(level), options: { cash: '1500' } });
  const start = unwrap(monopolyClassic.rules.prepare(config));
  const oldStart = unwrap(oldGame.rules.prepare({ ...config, files: filesFor(monopolyClassic) }));

  return (bot, seat: number, seed: string) => {
    let [{ state }, { state: oldState }] = [start(seed), oldStart(seed)];
    const random = new Random(seedState(seed));
    const oldBot = {
      *choose(view) {
        const { action } = runToEnd(monopolyCoach.choose(level, oldGame.rules.view(oldState, view.seat), random));
        yield;
        return { action };
      },
    };
    for (const move of playBots({ game: monopolyClassic, seed, state, moveNumber: 0 }, (one) =>
      one === seat ? bot : oldBot,
    )) {
      if (move === undefined) continue;
      oldState = unwrap(oldGame.rules.apply(oldState, move.seat, move.action)).state;
      ({ state } = move.step);
    }
    return state;
  };
}
