import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../source/lobby/limits.ts';
import { eventually } from '../../support/eventually.ts';
import { hostThrough, startRelay } from '../../support/relay.ts';
import { dial } from '../../support/ssh.ts';
import { openSocket, sitDown, visit } from '../../support/web.ts';

/** Amy and Zoë are playing Uno through a relay. `here` gives what a page at the relay's current name sends. */
async function playing() {
  const relay = await startRelay();
  const home = await hostThrough(relay);
  const { invitation } = home.room;
  const here = () => ({ invitation, headers: { host: new URL(relay.site).host, origin: relay.site } });
  await home.untilLink();
  const zoe = await sitDown(relay, home.room, 'Zoë', here());
  home.amy.run('set-shuffle', { isShuffled: false }).run('start');
  const hand = () => home.room.session.match.view(1).hand;
  return { ...home, relay, zoe, here, hand };
}

/** The same, after the relay has dropped the tunnel and opened it under another name. */
async function renamed() {
  const game = await playing();
  game.relay.drop();
  game.relay.rename();
  await game.untilNotice('dropped');
  game.clock.advance(2000);
  await game.untilLink();
  return game;
}

describe('after a change of name', () => {
  test('an open page is sent there, and its code takes the seat along once', async () => {
    const { relay, amy, zoe, here } = await playing();
    const { rejoinCode } = zoe.status;
    relay.rename();
    expect([await zoe.closed, amy.room.relayNotice]).toEqual([
      expect.objectContaining({ site: relay.site }),
      'The link has changed: send it again.',
    ]);
    const moved = await visit(relay, { ...here(), rejoinCode });
    await moved.until('Zoë is back.');
    expect([moved.app.client.snapshot().room.relayNotice, amy.statuses]).toEqual([null, ['host', 'here']]);
    await (await visit(relay, { ...here(), rejoinCode, secret: zoe.login.secret })).until('Zoë is watching.');
  });

  test('a friend on the new link says who they are, and has their own cards once the host agrees', async () => {
    const { relay, amy, here, hand } = await renamed();
    const before = hand();
    const zoe = await visit(relay, here());
    await zoe.pick('I am Zoë');
    await zoe.until('whether you are Zoë');
    expect([amy.lastMessage, amy.room.spectators, amy.statuses]).toEqual([
      'Someone asks to go on as Zoë.',
      [],
      ['host', 'away'],
    ]);
    const rival = await visit(relay, here());
    await rival.pick('I am Zoë');
    await rival.until('already asking');
    amy.run('answer-request', { memberId: amy.room.requests[0].memberId, isYes: true });
    await zoe.until('Zoë is back.');
    expect([amy.room.names, before.length, hand()]).toEqual([['Amy', 'Zoë'], 7, before]);
  });

  test('a claim is not the first choice, and ends when the real player is back', async () => {
    const { relay, amy, zoe, here } = await renamed();
    const other = await visit(relay, here());
    await other.until('❯ I am new here');
    await other.pick('I am Zoë');
    await other.until('Waiting for Amy');
    await visit(relay, { ...here(), rejoinCode: zoe.status.rejoinCode });
    expect([(await other.closed).text, amy.room.requests]).toEqual(['That seat is no longer waiting for anyone.', []]);
  });

  test('a name alone gives no seat', async () => {
    const { relay, amy, here } = await renamed();
    const [refused, newcomer] = [await visit(relay, here()), await visit(relay, here())];
    await refused.pick('I am Zoë');
    await refused.until('Waiting for Amy');
    amy.run('answer-request', { memberId: amy.room.requests[0].memberId, isYes: false });
    expect((await refused.closed).text).toBe('Amy did not let you in.');
    expect(await newcomer.command({ type: 'claim-seat', name: 'Amy' })).toBe('that seat is not waiting for anyone');
    await newcomer.pick('I am new here');
    newcomer.press('Zoë', 'enter');
    await eventually(() => expect([amy.room.spectators.length, amy.statuses]).toEqual([1, ['host', 'away']]));
  });

  test('a host who is a guest cannot hand a seat over with its cards, but keeps the role on moving', async () => {
    const { relay, amy, zoe, here } = await playing();
    const { rejoinCode } = zoe.status;
    amy.run('pass-hosting', { name: 'Zoë' });
    relay.rename();
    await zoe.closed;
    await (await visit(relay, here())).until('What is your name?');
    await (await visit(relay, { ...here(), rejoinCode })).until('Zoë is back.');
    expect(amy.statuses).toEqual(['here', 'host']);
  });
});

test('friends are told why the table closes, before its tunnel does', async () => {
  const { hosting, zoe } = await playing();
  await hosting.stop();
  expect((await zoe.closed).text).toContain('no longer at this address');
});

describe('strangers', () => {
  test('cannot lock friends out with wrong invitations', async () => {
    const { relay, here } = await playing();
    for (let count = 0; count <= LIMITS.guesses; count++)
      await (await visit(relay, { ...here(), invitation: 'join-wrong' })).closed;
    await (await visit(relay, here())).until('Amy invites you');
  });

  test('who hold connections open make way for friends, and put no player out', async () => {
    const { relay, amy, here } = await playing();
    const silent = dial({ port: relay.webPort }).resume();
    silent.write(`GET / HTTP/1.1\r\nHost: ${relay.name}\r\n`);
    const closed = once(silent, 'close');
    for (let count = 0; count < LIMITS.strangers + 5; count++) await openSocket(relay, here().headers);
    await closed;
    await (await visit(relay, here())).until('Amy invites you');
    expect(amy.statuses).toEqual(['host', 'here']);
  });
});
