import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { GameGone, reportSaving } from '../../line/game-client.ts';
import { playJson, waitForGame, watchJson } from '../../line/json/json.ts';
import { LineIo } from '../../line/line-io.ts';
import { visitInPlainLines } from '../../line/plain/plain-lobby.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import { defaultBots } from '../../lobby/protocol/defaults.ts';
import { REMOVED } from '../../lobby/seating/entrance.ts';
import { seatPlayers } from '../../match/players.ts';
import type {
  ChooseFrontEnd,
  FrontEnd,
  FrontEnds,
  RemoteLines,
  ScreenFrontEnd,
} from '../../server/shared/front-end.ts';
import { BROWSER, capabilitiesOf } from '../../terminal/capabilities.ts';
import { TerminalDriver, type TerminalOptions } from '../../terminal/driver.ts';
import { RedrawQueue } from '../../terminal/redraw-queue.ts';
import { RemoteApp } from '../../tui/remote-app.tsx';
import { type CommandLine, GAME_COMMANDS } from '../arguments/command-line.ts';
import { botsOf, frontEndKindOf, gameOf, preferencesOf, requestOf } from '../arguments/game-flags.ts';
import { ONLY_THE_GAME, parseRemoteCommand } from '../arguments/remote-command.ts';
import { UsageError } from '../errors.ts';

/** A terminal may take a quarter of the process's time at most. */
const REST_TO_WORK_RATIO = 3;

const NO_TERMINAL = 'There is no terminal, so this is in plain lines. For the full screen, connect with ssh -t.';

/** Creates the front ends of one server, which share a queue of redraws. */
export function remoteFrontEnds(): FrontEnds {
  const redraws = new RedrawQueue();
  const chooseFrontEnd: ChooseFrontEnd = (command, term) => {
    try {
      const commandLine = parseRemoteCommand(command);
      if (!commandLine.ok) return { kind: 'reply', text: commandLine.reason, status: 1 };
      if (commandLine.value.flags.has('help')) return { kind: 'reply', text: ONLY_THE_GAME, status: 0 };
      return frontEndFor(commandLine.value, term, redraws);
    } catch (error) {
      if (error instanceof UsageError) return { kind: 'reply', text: asSentence(error.message), status: 2 };
      throw error;
    }
  };
  const browserFrontEnd: ScreenFrontEnd = {
    kind: 'screen',
    enter: (client) => client.send({ type: 'arrive' }),
    start: (client, terminal) => startScreen(client, { ...terminal, redraws, capabilities: BROWSER, mouse: true }),
  };
  return { chooseFrontEnd, browserFrontEnd };
}

function startScreen(client: Client, terminal: TerminalOptions): TerminalDriver {
  return new TerminalDriver(<RemoteApp client={client} />, { ...terminal, throttle: REST_TO_WORK_RATIO });
}

function frontEndFor(commandLine: CommandLine, term: string | null, redraws: RedrawQueue): FrontEnd {
  const {
    command,
    flags,
    args: [code],
  } = commandLine;
  const kind = frontEndKindOf(commandLine, term !== null && term !== 'dumb');
  const isOneGame = GAME_COMMANDS.includes(command);
  // At a table that others may share, the bots must not hurry just because the host reads lines.
  const preferences = preferencesOf(commandLine, kind !== 'screen' && isOneGame);
  const go = isOneGame ? startGame(commandLine) : findTable(commandLine, kind);
  const enter = (client: Client): Result => {
    client.send({ type: 'set-preferences', preferences });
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
        // As at home, a program's own game is kept only if it asks for that.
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
    start: (client, { env, ...terminal }) =>
      startScreen(client, {
        ...terminal,
        redraws,
        capabilities: capabilitiesOf(flags.has('no-color') ? { ...env, NO_COLOR: '1' } : env, flags.has('ascii')),
        mouse: !flags.has('no-mouse'),
      }),
  };
}

/** Reads a game's flags, and gives the function that starts it. Without `--players`, the client has one seat. */
function startGame(commandLine: CommandLine): (client: Client) => Result {
  const { command, flags } = commandLine;
  const game = gameOf(command, commandLine);
  const request = requestOf(game, commandLine);
  const names = flags.get('players')?.split(',');
  const bots = flags.has('bots') || (names?.length ?? 1) > 1 ? botsOf(game, commandLine) : defaultBots(game);
  return (client) => {
    const players = seatPlayers(game, names ?? [client.snapshot().name], bots);
    return players.ok
      ? client.send({ type: 'start-private', request: { ...request, players: players.value } })
      : players;
  };
}

/** Gives the function that takes a client to the table of a code or an invitation, to its own seat, or to the lobby. */
function findTable({ command, args: [code], flags }: CommandLine, kind: FrontEnd['kind']): (client: Client) => Result {
  const name = flags.get('players');
  if (name?.includes(',')) throw new UsageError('at a shared table, --players takes one name');
  return (client) => {
    const named = name === undefined ? OK : client.send({ type: 'set-name', name });
    if (!named.ok) return named;
    if (code !== undefined) {
      const joined = client.send({ type: 'join-by-code', code, watch: command === 'watch' });
      // On a screen, a mistyped code can be put right in the lobby. A person who was removed is left there in lines too.
      const hasLobby = kind === 'screen' || (kind === 'plain' && joined.reason === REMOVED.reason);
      if (joined.ok || !hasLobby || client.snapshot().isGuest) return joined;
      return client.send({ type: 'set-notice', notice: joined.reason });
    }
    const arrived = client.send({ type: 'arrive' });
    const { room, waitingAt, invitedTo } = client.snapshot();
    if (!arrived.ok || kind !== 'json' || room !== null || waitingAt !== null) return arrived;
    return invitedTo === null
      ? refuse(`with json, name a table as in join CODE, or a game such as ${GAME_COMMANDS[0]}`)
      : client.send({ type: 'join', roomId: invitedTo.id, watch: false });
  };
}

async function runJson(client: Client, lines: RemoteLines, { command }: CommandLine): Promise<Result> {
  const io = new LineIo(lines.input, lines.output, lines.throttle);
  try {
    reportSaving(client, lines.warn);
    await waitForGame(client, command === 'watch', lines.warn);
    await (command === 'watch' ? watchJson : playJson)(client, io);
    return OK;
  } catch (error) {
    if (error instanceof GameGone) return refuse(error.message);
    throw error;
  }
}

async function runPlain(client: Client, lines: RemoteLines, { command, flags }: CommandLine): Promise<Result> {
  const io = new LineIo(lines.input, lines.output, lines.throttle);
  if (!flags.has('plain') && !lines.hasTerminal) lines.warn(NO_TERMINAL);
  await visitInPlainLines(client, io, {
    showBoard: !flags.has('no-board'),
    isInteractive: lines.hasTerminal,
    glyphs: capabilitiesOf(lines.env, flags.has('ascii')).glyphs,
    isOneGame: GAME_COMMANDS.includes(command),
  });
  return OK;
}
