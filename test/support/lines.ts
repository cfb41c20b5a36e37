import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { LineIo } from '../../source/line/line-io.ts';
import { PlainRoom } from '../../source/line/plain/plain-room.ts';
import { unwrap } from './games.ts';
import { TestLobby } from './lobby.ts';
import { matchFrom } from './matches.ts';

/** Runs plain-text mode for a client in a room. */
export const plain = (client, io) =>
  new PlainRoom(client, io, { isInteractive: true, glyphs: 'unicode', isOneGame: false }).run();

/** Runs a text front end for some seats of a prepared game, with a fake clock that only the test's steps advance. */
export async function inLines(play, scene, seats = [1]) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  const match = matchFrom(scene);
  const [input, output] = [new PassThrough(), new PassThrough().setEncoding('utf8')];
  let unread = '';
  output.on('data', (text) => {
    unread += text;
  });
  onTestFinished(() => clock.mockRestore());
  const lobby = new TestLobby();
  play(lobby.seat(match, { seats }).client, new LineIo(input, output)).catch(() => undefined);
  /** Advances the fake clock, runs a step, and returns all the output that results. */
  const after = async (ms, step) => {
    now += ms;
    unread = '';
    step();
    for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
    return unread;
  };
  return {
    opening: await after(0, () => undefined),
    /** Lets time pass in the room. */
    wait: (ms) => after(ms, () => lobby.clock.advance(ms)),
    type: (ms, line) => after(ms, () => input.write(`${line}\n`)),
    other: (ms, move, seat = 0) => after(ms, () => unwrap(match.submit(seat, match.moveNumber, move))),
    get lastMove() {
      return match.moves.at(-1).move;
    },
  };
}
