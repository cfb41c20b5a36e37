import type { PlayerConfig } from '../../core/game/config.ts';
import { RESHUFFLE } from '../../core/game/moves.ts';
import { type BotId, levelOf } from '../../core/game/rivals.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { askNames } from '../../line/plain/questions.ts';
import type { GameRequest } from '../../lobby/protocol/commands.ts';
import { defaultBots, defaultPerson, defaultPlayers, rememberedOptions } from '../../lobby/protocol/defaults.ts';
import { logOf } from '../../match/history.ts';
import { checkPlayerCount, newPerson, seatPlayers, withBots } from '../../match/players.ts';
import { type GameChoice, seatRangeOf, teamsOf } from '../../match/teams.ts';
import { Timeline } from '../../match/timeline.ts';
import type { Settings } from '../../storage/settings.ts';
import type { CommandLine } from '../arguments/command-line.ts';
import { botsOf, checkBoardOf, gameOf, requestOf, seatsAskedFor } from '../arguments/game-flags.ts';
import { orUsageError, UsageError, warn } from '../errors.ts';
import { LocalFrontEnd } from '../front-ends/local-front-end.tsx';

/** Runs the program with no subcommand, which opens the menu. */
export function menu(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, (front) => (front.kind === 'screen' ? front.show() : front.showPlainMenu()));
}

/** Runs the `uno` or `monopoly` subcommand, which starts a new game. */
export function newGame(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, (front) => {
    // Only the full screen assumes a person, since a script may ask a bot to play a solitaire for it.
    const seats = seatsAskedFor(commandLine, front.kind === 'screen' ? 1 : 0);
    return startGame(front, gameOf(commandLine.subcommand, commandLine, seats), commandLine);
  });
}

/** Runs the `continue` subcommand, which resumes the named save, or else the latest unfinished game. */
export function continueGame(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, (front) => {
    const [named] = commandLine.args;
    if (named !== undefined) return front.play({ type: 'resume', saveId: named.toLowerCase(), withFriends: true });
    // In JSON mode, a save with no moves can be resumed too, since a script may exit after the deal and move later.
    const { id, saved, problems } = front.lobby.saves.latest(front.kind === 'json' ? 'any' : 'listed');
    if (saved === null) throw new UsageError(problems[0] ?? 'there is no unfinished game to continue');
    for (const problem of problems) warn(problem);
    return front.play({ type: 'resume', saveId: id, withFriends: true });
  });
}

/** Runs the `replay` subcommand on a save, a journal file or the latest finished game. Text modes print the moves. */
export function replay(commandLine: CommandLine): Promise<void> {
  return LocalFrontEnd.use(commandLine, (front) => {
    const { saves } = front.lobby;
    const source = commandLine.args[0] ?? saves.ids('finished')[0];
    if (source === undefined) throw new UsageError('there is no finished game to replay');
    const history = orUsageError(saves.findHistory(source));
    if (front.kind === 'screen') return front.show({ to: 'replay', history, source });
    const timeline = Timeline.of(history);
    const warning = timeline.ok ? timeline.value.warning : null;
    if (!timeline.ok) warn(`this game cannot be replayed: ${timeline.reason}; its log follows`);
    if (warning !== null) warn(`this replay is incomplete: ${warning}`);
    const log = logOf(history.moves, null);
    if (front.kind === 'plain') return front.io.write(log.flat().map(({ text }) => text));
    // A saved `reshuffle` move contains the random seed for all later dice and cards. Unless the replay shows that the
    // game has ended, someone may still be playing it, so print the move without the seed.
    const shown = (move: string): string =>
      move.startsWith(RESHUFFLE) && !(timeline.ok && warning === null) ? RESHUFFLE : move;
    return front.io.write(
      history.moves.map(({ seat, move }, number) =>
        JSON.stringify({ number, seat, move: shown(move), events: log[number] }),
      ),
    );
  });
}

async function startGame(front: LocalFrontEnd, game: AnyGame, commandLine: CommandLine): Promise<void> {
  const { flags } = commandLine;
  const request = requestOf(game, commandLine);
  const choice = { game, options: request.options };
  const bots = botsOf(choice, commandLine);
  const { settings } = front.lobby.client.snapshot();
  // An invalid board is reported before the players are asked for their names.
  checkBoardOf(game, request.options);

  const solo = game.seats.max > 1 ? undefined : bots.length > 0 ? [] : [defaultPerson(settings).name];
  const given = flags.get('players')?.split(',') ?? solo;
  if (given === undefined && front.kind === 'screen') {
    const offered = offeredSetup(choice, settings, bots, commandLine);
    return front.play({ type: 'open-local', request: { ...request, ...offered }, start: false });
  }
  if (given === undefined && front.kind === 'json' && bots.length < seatRangeOf(choice).min) {
    throw new UsageError('--json cannot ask who plays: name the people with --players, as in --players Amy,John');
  }
  // Teams without `--bots` are filled with bots, unless `--players` lists several people and so names the whole table.
  const isFilled = teamsOf(choice) !== null && !flags.has('bots') && (given?.length ?? 1) === 1;
  const seats = { ...seatRangeOf(choice), ...(isFilled && { min: 1 }) };
  const names = given ?? (front.kind === 'json' ? [] : await askNames(front.io, seats, bots));
  if (names === null) return;
  const players = orUsageError(
    seatPlayers(choice, names, isFilled ? defaultBots(choice, names.length).map(levelOf) : bots),
  );
  return front.play({ type: 'open-local', request: { ...request, players }, start: true });
}

/** Returns the set-up screen's initial players and options: the given flags, or else the values used last time. */
function offeredSetup(
  asked: GameChoice,
  settings: Settings,
  bots: readonly BotId[],
  { flags }: CommandLine,
): Pick<GameRequest, 'players' | 'options'> {
  const { game } = asked;
  const given = Object.entries(asked.options).filter(([flag]) => flags.has(flag));
  const remembered = { game, options: { ...rememberedOptions(game, settings), ...Object.fromEntries(given) } };
  if (!flags.has('bots')) return { options: remembered.options, players: defaultPlayers(remembered, settings) };
  // Teams that are only remembered give way to a number of bots that does not suit them.
  const choice = checkPlayerCount(remembered, bots.length + 1).ok ? remembered : asked;
  const { min, max } = seatRangeOf(choice);
  const players: PlayerConfig[] = bots.length < max ? [defaultPerson(settings)] : [];
  while (players.length + bots.length < min) players.push(newPerson(players));
  return { options: choice.options, players: withBots(players, bots) };
}
