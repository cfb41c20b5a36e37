import { expect, test } from 'vitest';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { FakeClock } from '../../support/clock.ts';
import { TestClient } from '../../support/lobby.ts';
import { scratchFolder } from '../../support/program.ts';

/** The moves of a seeded game in which a bot plays for Amy, on a machine where each look at the clock takes some time. */
function movesAt(msPerLook) {
  const clock = new FakeClock();
  clock.now = () => {
    clock.time += msPerLook;
    return clock.time;
  };
  const local = openLocalLobby(scratchFolder(), { clock, saving: 'never', preferences: { pace: 'instant' } });
  const players = [null, 'normal', 'normal'].map((bot, seat) => ({ name: ['Amy', 'Bolt', 'Cog'][seat], bot }));
  const request = {
    gameId: 'monopoly-classic',
    players,
    options: { rounds: '25', 'house-rules': 'dealt-deeds' },
    seed: '1',
  };
  const amy = new TestClient(local.client).run('open-local', { request, start: true }).run('autoplay', { isOn: true });
  while (amy.game.toAct !== null) clock.advance(1000);
  return amy.game.result.history.moves.map(({ seat, move }) => `${seat} ${move}`);
}

test("a bot in a person's seat answers offers at the same moments, however fast the machine is", () => {
  const fast = movesAt(0);
  expect(fast.filter((move) => /^[12] offer 0/.test(move))).not.toEqual([]);
  expect(movesAt(10)).toEqual(fast);
});
