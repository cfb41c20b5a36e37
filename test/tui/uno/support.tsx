import { TestLobby } from '../../support/lobby.ts';
import { InRoom, Mounted } from '../support.tsx';

/** A match on screen for all of its people, once the room's background work is done. */
export function playing(match, size, colors) {
  const lobby = new TestLobby();
  const { client } = lobby.seat(match);
  lobby.clock.advance();
  return new Mounted(<InRoom client={client} />, size, colors);
}
