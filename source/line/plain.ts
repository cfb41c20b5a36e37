import { RESIGN } from '../core/game.ts';
import { at } from '../core/lists.ts';
import { enabledSwitches } from '../core/options.ts';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import { asSentence } from '../core/text.ts';
import { type AnyGame, type AnyView, gameById } from '../games/catalog.ts';
import type { Client, Command } from '../lobby/client.ts';
import type { GameSnapshot } from '../lobby/snapshot.ts';
import { invalidMove } from '../match/history.ts';
import { describePar } from '../match/par.ts';
import { currentGame, nextDecision, submitLine, waitFor } from './game-client.ts';
import type { LineIo } from './line-io.ts';
import { readAnswer } from './questions.ts';
import { answerRequest, listStandings, requestsFor } from './requests.ts';
import { UnseenEvents } from './unseen-events.ts';

/** More than a terminal's height. Plain play moves no cursor, so this is how a hand leaves the screen. */
const BLANK_LINES = 60;
const RECAP = 8;

/** How a game in plain lines is shown. */
export interface PlainOptions {
  /** Whether to print the whole board, and not only what has changed on it. */
  readonly showBoard: boolean;
  /** Whether people are at a keyboard, so that hidden hands must be covered between them. */
  readonly isInteractive: boolean;
}

/** Plays in plain lines: what happened, then the choices, then a line is read. */
export class PlainGame {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  private unseen = new UnseenEvents();
  private shownTo: number | null = null;
  private asked: GameSnapshot | null = null;
  /** The view in which the board was last told. */
  private lastBoard: AnyView | null = null;

  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly options: PlainOptions,
  ) {}

  /** Plays until the game or the input ends, or a player types `quit`. */
  async play(): Promise<void> {
    const { client, io, game } = this;
    const first = currentGame(client);
    await io.write([
      `${game.title}. ${first.goal} Type help for the rules and the commands, or quit.`,
      ...this.notes(),
    ]);
    if (first.moveNumber > 0) await this.printEvents(first, RECAP);
    for (;;) {
      const snapshot = await nextDecision(client);
      if (snapshot.toAct !== null && !(await this.handOver(snapshot))) return;
      await this.printEvents(snapshot, Number.POSITIVE_INFINITY);
      if (snapshot.toAct === null) return this.conclude(snapshot);
      await this.printBoard(snapshot);
      this.asked = snapshot;
      if (!(await this.ask(snapshot))) return;
    }
  }

  /** A seat's own move with a single event, such as a house, is not worth the whole board again. */
  private async printBoard({ view, log, moveNumber, toAct }: GameSnapshot): Promise<void> {
    const { board } = this.game.plain;
    const isFollowUp =
      this.asked?.toAct === toAct && this.asked.moveNumber === moveNumber - 1 && log.at(-1)?.length === 1;
    if (isFollowUp || !board?.isDue(view)) return;
    await this.io.write(this.options.showBoard ? board.whole(view) : board.changes(view, this.lastBoard));
    this.lastBoard = view;
  }

  private printEvents(snapshot: GameSnapshot, max: number): Promise<void> {
    const unseen = this.unseen
      .since(snapshot)
      .filter(({ only }) => only === undefined || !this.hidesHands || only === this.shownTo);
    return this.io.write(unseen.slice(-max).map(({ text }) => text));
  }

  private get hidesHands(): boolean {
    return this.options.isInteractive && this.game.secretHands && currentGame(this.client).seats.length > 1;
  }

  private async handOver({ view, players, handOverEvents }: GameSnapshot): Promise<boolean> {
    if (!this.hidesHands || view.seat === null || view.seat === this.shownTo) return true;
    this.shownTo = view.seat;
    if (handOverEvents.length > 0) {
      await this.io.write([...handOverEvents.map(({ text }) => text), 'Press Enter to hide this.']);
      if ((await readAnswer(this.io)) === null) return false;
    }
    await this.io.write([
      ...Array<string>(BLANK_LINES).fill(''),
      `Hand over to ${at(players, view.seat).name}, then press Enter.`,
    ]);
    return (await readAnswer(this.io)) !== null;
  }

  /** Asks until the game has changed, and says whether to go on. */
  private async ask(snapshot: GameSnapshot): Promise<boolean> {
    const { io, game } = this;
    for (;;) {
      await io.write(game.plain.prompt(snapshot.view));
      const answer = await this.readPastRequests(snapshot);
      if (answer === null || answer === 'q') return false;
      if (answer === 'help' || answer === '?') await io.write(this.help(snapshot));
      else if (answer === 'hint') await io.write([await this.hint()]);
      else {
        const made = await this.act(snapshot.view, answer);
        if (made.ok) return true;
        await io.write([made.reason]);
      }
    }
  }

  /** Answers requests until another line comes. The prompt is not said again after one, or it would bury the answer. */
  private async readPastRequests(snapshot: GameSnapshot): Promise<string | null> {
    for (;;) {
      const line = (await readAnswer(this.io))?.trim().toLowerCase() ?? null;
      const answer = line === null ? null : answerRequest(snapshot, line);
      if (answer === null) return line;
      await this.io.write(answer);
    }
  }

  private async act(view: AnyView, answer: string): Promise<Result> {
    if (answer === 'undo' || answer === 'redo') return this.rewind(answer);
    if (answer === 'end game') return this.send({ type: 'end-game', isFor: true });
    if (answer === 'autoplay') return this.send({ type: 'autoplay', isOn: true });
    const instruction = this.game.plain.toInstruction?.(view, answer) ?? null;
    if (instruction !== null)
      return instruction.ok
        ? this.send({ type: 'instruct', moves: [instruction.value] })
        : invalidMove(instruction.reason);
    const move = answer === RESIGN ? ok(answer) : this.game.plain.toMove(view, answer);
    return move.ok ? submitLine(this.client, move.value) : invalidMove(move.reason);
  }

  private send(command: Command): Result {
    const done = this.client.send(command);
    return done.ok ? OK : refuse(asSentence(done.reason));
  }

  /** The house rules in force, and how to type what no prompt offers. */
  private notes(): string[] {
    const { options, plain } = this.game;
    const given = this.client.snapshot().room?.options ?? {};
    const houseRules = options.flatMap((option) =>
      option.kind === 'switches'
        ? option.values.filter(({ value }) => enabledSwitches(given[option.flag]).includes(value))
        : [],
    );
    return [...houseRules.map(({ value, about }) => `House rule ${value}: ${about}.`), ...plain.notes];
  }

  private help(snapshot: GameSnapshot): string[] {
    const { manual } = this.game;
    const requests = requestsFor(snapshot).map(({ usage }) => usage);
    const commands = [...requests, 'help', 'hint', ...(snapshot.canUndo ? ['undo', 'redo'] : []), 'quit'];
    const stop = this.game.applyRoomMove ? ', "end game" to score it as it stands' : '';
    const endings = `To finish early, type ${RESIGN}${stop}, or autoplay to let a bot play the rest for you.`;
    return [...manual, ...this.notes(), `At any prompt: ${commands.join(', ')}.`, endings];
  }

  private async hint(): Promise<string> {
    const asked = this.client.send({ type: 'hint' });
    return asked.ok ? ((await waitFor(this.client, ({ hint }) => hint !== null)).hint ?? '') : asSentence(asked.reason);
  }

  private async rewind(type: 'undo' | 'redo'): Promise<Result> {
    const made = this.send({ type });
    if (!made.ok) return made;
    if (type === 'undo') {
      this.unseen = new UnseenEvents();
      this.unseen.since(currentGame(this.client));
      await this.io.write(['The last move is undone.']);
    }
    return OK;
  }

  private conclude(snapshot: GameSnapshot): Promise<void> {
    const { view, result, winners } = snapshot;
    const standings = this.game.standings(view);
    return this.io.write([
      'Game over.',
      ...listStandings(snapshot),
      ...(result?.par ? [describePar(result.par, winners.length === 0 ? null : at(standings, 0).points)] : []),
      ...(result?.share ? [result.share] : []),
    ]);
  }
}
