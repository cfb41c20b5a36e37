import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { GameGoneError, reportSaving } from '../../line/game-client.ts';
import { playJson, waitForGame, watchJson } from '../../line/json/json-game.ts';
import { LineIo } from '../../line/line-io.ts';
import { runPlainLobby } from '../../line/plain/plain-lobby.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import { defaultBots } from '../../lobby/protocol/defaults.ts';
import { REMOVED } from '../../lobby/seating/entrance.ts';
import { seatPlayers } from '../../match/players.ts';
import type { ChooseFrontEnd, FrontEnd, FrontEnds, RemoteLines } from '../../server/ssh/front-end.ts';
import { ScreenPool } from '../../server/ssh/screens/screen-pool.ts';
import { screenThreadFile } from '../../storage/folders.ts';
import { capabilitiesOf } from '../../terminal/capabilities.ts';
import { type CommandLine, GAME_SUBCOMMANDS } from '../arguments/command-line.ts';
import { botsOf, frontEndKindOf, gameOf, preferencesOf, requestOf, seatsAskedFor } from '../arguments/game-flags.ts';
import { parseRemoteCommandLine, REMOTE_USAGE } from '../arguments/remote-command-line.ts';
import { UsageError } from '../errors.ts';

const NO_TERMINAL = 'There is no terminal, so this is in plain lines. For the full screen, connect with ssh -t.';

/** Creates the user interfaces that a server runs for ssh clients. */
export function remoteFrontEnds(): FrontEnds {
  const chooseFrontEnd: ChooseFrontEnd = (text, term) => {
    try {
      const commandLine = parseRemoteCommandLine(text);
      if (!commandLine.ok) return { kind: 'reply', text: commandLine.reason, status: 1 };
      if (commandLine.value.flags.has('help')) return { kind: 'reply', text: REMOTE_USAGE, status: 0 };
      return frontEndFor(commandLine.value, term);
    } catch (error) {
      if (error instanceof UsageError) return { kind: 'reply', text: asSentence(error.message), status: 2 };
      throw error;
    }
  };
  return { chooseFrontEnd, screens: new ScreenPool(screenThreadFile()) };
}

function frontEndFor(commandLine: CommandLine, term: string | null): FrontEnd {
  const { subcommand, flags, args } = commandLine;
  const [code] = args;
  const kind = frontEndKindOf(commandLine, term !== null && term !== 'dumb');
  const isOneGame = GAME_SUBCOMMANDS.includes(subcommand);
  // In a room that others may join, bots keep their normal speed even if the host uses plain-text or JSON mode.
  const preferences = preferencesOf(commandLine, kind !== 'screen' && isOneGame);
  const go = isOneGame ? startGame(commandLine) : findRoom(commandLine, kind);
  const enter = async (client: Client): Promise<Result> => {
    await sendAndWait(client, { type: 'set-preferences', preferences });
    return go(client);
  };
  if (kind !== 'screen') {
    const run = kind === 'json' ? runJson : runPlain;
    return {
      kind,
      code,
      enter,
      run: (client, lines) => run(client, lines, commandLine),
      beforeEnd: (client) => {
        const game = client.snapshot().room?.game;
        // If a client starts its own game in `--json` mode and disconnects before the end, the game is discarded unless
        // the client passed `--save`. The same rule applies to `--json` games that are played without a server.
        const isDropped = kind === 'json' && isOneGame && !flags.has('save');
        if (game && (game.result === null ? isDropped : kind === 'json' || isOneGame))
          client.send({ type: 'leave', keepSeat: false });
      },
    };
  }
  return {
    kind,
    code,
    enter,
    displayFor: (env) => ({
      capabilities: capabilitiesOf(flags.has('no-color') ? { ...env, NO_COLOR: '1' } : env, flags.has('ascii')),
      mouse: !flags.has('no-mouse'),
    }),
  };
}

/** Parses a game's flags, and returns a function that starts it. Without `--players`, only one person is seated. */
function startGame(commandLine: CommandLine): (client: Client) => Promise<Result> {
  const { subcommand, flags } = commandLine;
  const game = gameOf(subcommand, commandLine, seatsAskedFor(commandLine, 1));
  const request = requestOf(game, commandLine);
  const names = flags.get('players')?.split(',');
  const choice = { game, options: request.options };
  const bots = flags.has('bots') || (names?.length ?? 1) > 1 ? botsOf(choice, commandLine) : defaultBots(choice);
  return async (client) => {
    const players = seatPlayers(choice, names ?? [client.snapshot().name], bots);
    return players.ok
      ? sendAndWait(client, { type: 'start-private', request: { ...request, players: players.value } })
      : players;
  };
}

/**
 * Returns a function that puts a newly connected client in the right room. If the client gave a code, the code decides
 * the room. Otherwise the client returns to a seat that it left, follows its invitation, or stays in the lobby.
 */
function findRoom(
  { subcommand, args: [code], flags }: CommandLine,
  kind: FrontEnd['kind'],
): (client: Client) => Promise<Result> {
  const name = flags.get('players');
  if (name?.includes(',')) throw new UsageError('at a shared table, --players takes one name');
  return async (client) => {
    const named = name === undefined ? OK : await sendAndWait(client, { type: 'set-name', name });
    if (!named.ok) return named;
    if (code !== undefined) {
      const joined = await sendAndWait(client, { type: 'join-by-code', code, watch: subcommand === 'watch' });
      // If joining a room fails, a full-screen client goes to the lobby, where a mistyped room code can be corrected. A
      // plain-text client goes to the lobby only if the join failed because the host had removed that person.
      const hasLobby = kind === 'screen' || (kind === 'plain' && joined.reason === REMOVED.reason);
      if (joined.ok || !hasLobby || client.snapshot().isGuest) return joined;
      return sendAndWait(client, { type: 'set-notice', notice: joined.reason });
    }
    const arrived = await sendAndWait(client, { type: 'arrive' });
    const { room, waitingAt, invitedTo } = client.snapshot();
    if (!arrived.ok || kind !== 'json' || room !== null || waitingAt !== null) return arrived;
    return invitedTo === null
      ? refuse(`with json, name a table as in join CODE, or a game such as ${GAME_SUBCOMMANDS[0]}`)
      : sendAndWait(client, { type: 'join', roomId: invitedTo.id, watch: false });
  };
}

async function runJson(client: Client, lines: RemoteLines, { subcommand }: CommandLine): Promise<Result> {
  const io = new LineIo(lines.input, lines.output, lines.throttle);
  try {
    reportSaving(client, lines.warn);
    await waitForGame(client, subcommand === 'watch', lines.warn);
    await (subcommand === 'watch' ? watchJson : playJson)(client, io);
    return OK;
  } catch (error) {
    if (error instanceof GameGoneError) return refuse(error.message);
    throw error;
  }
}

async function runPlain(client: Client, lines: RemoteLines, { subcommand, flags }: CommandLine): Promise<Result> {
  const io = new LineIo(lines.input, lines.output, lines.throttle);
  if (!flags.has('plain') && !lines.hasTerminal) lines.warn(NO_TERMINAL);
  await runPlainLobby(client, io, {
    isInteractive: lines.hasTerminal,
    isSeeded: flags.has('seed'),
    glyphs: capabilitiesOf(lines.env, flags.has('ascii')).glyphs,
    isOneGame: GAME_SUBCOMMANDS.includes(subcommand),
  });
  return OK;
}
