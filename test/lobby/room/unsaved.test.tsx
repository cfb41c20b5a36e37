import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openLocalLobby } from '../../../source/lobby/local.ts';
import { TEMP_SUFFIX } from '../../../source/storage/files/files.ts';
import { LocalApp } from '../../../source/tui/local-app.tsx';
import { RemoteApp } from '../../../source/tui/remote/remote-app.tsx';
import { FakeClock } from '../../support/clock.ts';
import { storingLobby, TestClient } from '../../support/lobby.ts';
import { advance } from '../../support/matches.ts';
import { scratchFolder } from '../../support/program.ts';
import { Mounted } from '../../tui/support.tsx';

/** Permissions would not stop root, so a folder is put where a file is drafted. The function that it gives mends that. */
function block(...path) {
  const draft = join(...path) + TEMP_SUFFIX;
  mkdirSync(draft, { recursive: true });
  return () => rmSync(draft, { recursive: true });
}

describe('on a server', () => {
  function failing() {
    const folder = scratchFolder();
    const game = storingLobby(folder).game();
    const save = join(folder, 'playing', game.room.session.autosave.id);
    return { ...game, folder, blockSave: () => block(save, 'game.json') };
  }
  const savingIn = ({ log }) => log.filter((line) => /save/.test(line)).map((line) => line.replace(/^.*?: /, ''));

  test('everyone is told for as long as the game is not saved, and the log has each failure once', () => {
    const { lobby, clock, match, amy, bob, cy, blockSave } = failing();
    for (const moves of [3, 5]) {
      const mend = blockSave();
      advance(match, moves);
      clock.advance(10_000);
      const failure = { cause: expect.any(String), loss: `the last ${moves} moves` };
      expect([amy, bob, cy].map(({ room }) => room.saveFailure)).toEqual(Array(3).fill(failure));
      mend();
      clock.advance(3000);
      expect(bob.room.saveFailure).toBeNull();
    }
    const failed = expect.stringMatching(/^Could not save: .* The last move would be lost\.$/);
    expect(savingIn(lobby)).toEqual([failed, 'saved again', failed, 'saved again']);
  });

  test("a table's file that cannot be written counts too, and the log says what a stop loses", () => {
    const { lobby, folder, room, bob } = failing();
    block(folder, 'tables', `${room.id}.json`);
    expect(bob.run('say', { text: 'Hello' }).room.saveFailure.loss).toBe('the latest changes');
    lobby.stop();
    expect(savingIn(lobby).at(-1)).toMatch(/^Could not save the latest changes/);
  });

  test('a table whose game was never saved comes back without it', () => {
    const { lobby, folder, room } = failing();
    lobby.stop();
    rmSync(join(folder, 'playing'), { recursive: true });
    expect(storingLobby(folder).rooms).toMatchObject([{ code: room.code, session: null }]);
  });

  test('the warning stays on the screen whatever is pressed', () => {
    const { match, bob, blockSave } = failing();
    const screen = new Mounted(<RemoteApp client={bob.client} />, { columns: 100, rows: 24 });
    blockSave();
    advance(match, 2);
    for (const key of ['down', 'tab', 'escape', '?', 'escape', 'p', 'escape', 'escape'])
      expect(screen.press(key).text.split('\n')[0]).toMatch(/Could not save: .* The last 2 moves would be lost\./);
  });
});

describe('at one keyboard', () => {
  function failing() {
    const folder = scratchFolder();
    const local = openLocalLobby(folder, { clock: new FakeClock(), saving: 'from-deal', preferences: {} });
    onTestFinished(local.close);
    const players = ['Amy', 'John'].map((name) => ({ name, bot: null }));
    const request = { gameId: 'monopoly-quick', players, options: {} };
    new TestClient(local.client).run('open-local', { request, start: true });
    const mend = block(folder, 'playing', local.saves.ids('playing')[0], 'game.json');
    advance(local.lobby.rooms[0].session.match, 4);
    return { ...local, mend };
  }

  test('leaving asks first, and says what would be lost', () => {
    const { client, lobby } = failing();
    const screen = new Mounted(<LocalApp client={client} />).press('escape').choose('Leave to the main menu');
    expect(screen.words).toMatch(/Leave without saving\?.*Leaving now loses the last 4 moves.*❯ No, go back/);
    screen.choose('Yes, leave');
    expect(lobby.rooms).toEqual([]);
  });

  test('a game that is followed by another is still saved once that can be done', () => {
    const { client, lobby, saves, mend } = failing();
    const amy = new TestClient(client).run('end-game', { isFor: true }).run('rematch', { sameDeal: false });
    expect([amy.room.saveFailure.loss, saves.ids('finished')]).toEqual(['the previous game', []]);
    mend();
    lobby.options.clock.advance(3000);
    expect([amy.room.saveFailure, saves.ids('finished').length]).toEqual([null, 1]);
  });

  test('ending the program says what was lost, unless a last try saves it', () => {
    expect(failing().close()).toMatch(/^Could not save the last 4 moves: /);
    const { mend, close } = failing();
    mend();
    expect(close()).toBeNull();
  });
});
