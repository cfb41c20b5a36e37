import { Exposure, READING_MS } from '../../core/exposure.ts';
import { RESIGN } from '../../core/game/moves.ts';
import type { PlainRoutine } from '../../core/game/plain-text.ts';
import { at } from '../../core/lists.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { type AnyGame, gameById } from '../../games/catalog.ts';
import { type Client, sendAndWait } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { describeEarnings } from '../../lobby/protocol/wording/tour-words.ts';
import { invalidMove, type LogEntry } from '../../match/history.ts';
import { describePar } from '../../match/par.ts';
import { type Capabilities, withGlyphs } from '../../terminal/capabilities.ts';
import {
  currentGame,
  currentRoom,
  isConcluded,
  saveWarningOf,
  submitLine,
  waitForChange,
  waitForGameState,
} from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { OfferGuard } from '../offer-guard.ts';
import { UnseenEvents } from '../unseen-events.ts';
import { BoardPrinter } from './board-printer.ts';
import { CutIns } from './cut-ins.ts';
import { explainWait, listHelp, listNotes } from './help.ts';
import { PromptPrinter } from './prompt-printer.ts';
import { Dialog, isHelp, readLine } from './questions.ts';
import { QuipPrinter } from './quip-printer.ts';
import { answerRequest, describeDaily, listObjectives, listStandings } from './requests.ts';
import { confirmationOf, showUntilEnter } from './safeguards.ts';

/** Plain-text mode never moves the cursor, so a hand of cards is hidden by printing a screenful of blank lines. */
const BLANK_LINES = 60;
const RECAP_EVENTS = 8;

type Prompt = Pick<GameSnapshot, 'view' | 'moveNumber'>;

/** The display options for a game in plain-text mode. */
export interface PlainOptions {
  /** Whether the input is a terminal, in which case hands are hidden between players and resigning is confirmed. */
  readonly isInteractive: boolean;
  readonly glyphs: Capabilities['glyphs'];
  /** Whether a seed was given. The records are then not mentioned, so that the same moves print the same lines. */
  readonly isSeeded?: boolean;
}

/** A game in plain-text mode. Prints the latest events and a prompt, and then reads the player's answer. */
export class PlainGame {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  /**
   * The prompts shown since the player's last answer. An opponent's move can bring up a new prompt while the player is
   * typing, so the earlier prompts are kept in order to work out which prompt the player was answering.
   */
  private prompts = new Exposure<Prompt>();
  private readonly offers = new OfferGuard(this.client);
  private unseen = new UnseenEvents();
  private shownTo: number | null = null;
  private openPrompt: GameSnapshot | null = null;
  private readonly board = new BoardPrinter(this.client);
  private readonly printer = new PromptPrinter(this.client);
  private readonly quips = new QuipPrinter(this.client);
  private readonly cutIns = new CutIns(this.client);
  /** The routine move that the room has been asked to make, until the game moves on. */
  private lastRoutine: PlainRoutine | null = null;
  /** The coming sentence of the log that the reason for a routine move has already told. */
  private foretold: string | null = null;

  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly options: PlainOptions,
  ) {}

  /** Whether a prompt has been printed and is waiting for the player's answer. */
  get hasOpenPrompt(): boolean {
    return this.openPrompt !== null;
  }

  /** Plays until the game or the input ends, or a player types `quit`. Returns whether the game was finished. */
  async play(): Promise<boolean> {
    const { client } = this;
    await this.introduce(currentGame(client));
    for (;;) {
      const since = client.snapshot();
      const snapshot = currentGame(client);
      await this.makeRoutineMove(snapshot);
      if (!this.isAsked(snapshot) && !isConcluded(snapshot)) await waitForChange(client, since);
      else if (!(await this.show(snapshot))) return false;
      else if (snapshot.toAct === null) return true;
      while (this.hasOpenPrompt) {
        const line = await readLine(this.io);
        if (line === null || !(await this.handleLine(line))) return false;
      }
    }
  }

  /** Returns whether the player has a question to answer, in their turn or out of it. */
  isAsked(snapshot: GameSnapshot): boolean {
    return snapshot.isMyTurn ? this.routineIn(snapshot) === null : this.cutIns.isOpen(snapshot);
  }

  /**
   * Has the room make the move that needs no decision, such as ending a turn, if one is due. The room records such a
   * move as automatic, so undo passes over it. Calling this again for the same move is harmless.
   */
  async makeRoutineMove(snapshot: GameSnapshot): Promise<void> {
    const [last, routine] = [this.lastRoutine, this.routineIn(snapshot)];
    this.lastRoutine = routine;
    if (routine?.reason && routine.reason.text !== last?.reason?.text) {
      await this.printEvents(snapshot);
      await this.io.write([routine.reason.text]);
      this.foretold = routine.reason.replaces;
    }
    if (routine !== null || last !== null)
      this.client.send({ type: 'move-after-pause', move: routine?.move ?? null, moveNumber: snapshot.moveNumber });
  }

  /** Prints the game's title and goal, and a recap of the latest events if the game is already under way. */
  async introduce(snapshot: GameSnapshot): Promise<void> {
    // A daily deal is chosen to have an exact par. Waiting for it keeps the output the same on every run.
    const daily = await waitForGameState(this.client, (game) => game.daily === null || game.dailyPar !== null);
    await this.io.write([
      `${this.game.title}. ${snapshot.goal} Type help for the commands and the rules, or quit.`,
      ...describeDaily(daily),
      ...(snapshot.tour === null ? [] : [`${snapshot.tour.title}. ${snapshot.tour.lesson}`]),
      ...listObjectives(snapshot),
      ...listNotes(snapshot, currentRoom(this.client).options),
      ...this.board.introduce(),
    ]);
    if (snapshot.moveNumber > 0) await this.printEvents(snapshot, RECAP_EVENTS);
  }

  /** Prints new events, followed by a prompt for a move or by the game's result. Returns false if the player quits. */
  async show(snapshot: GameSnapshot): Promise<boolean> {
    if (snapshot.toAct !== null && !(await this.handOver(snapshot))) return false;
    await this.printEvents(snapshot);
    if (snapshot.toAct === null) await this.conclude(snapshot);
    else {
      await this.io.write(this.board.beforePrompt(snapshot.view));
      this.openPrompt = snapshot;
      await this.ask(snapshot);
    }
    return true;
  }

  /** Prints the game events that have not been printed yet, limited to the last `max` lines. */
  printEvents(snapshot: GameSnapshot, max: number = Number.POSITIVE_INFINITY): Promise<void> {
    const unseen = this.unseen
      .take(snapshot)
      .filter(({ only }) => only === undefined || !this.hidesHands || only === this.shownTo);
    const foretold = unseen.findIndex(({ text }) => text === this.foretold);
    if (foretold >= 0) this.foretold = null;
    const untold = unseen.filter((_event, place) => place !== foretold);
    const tell = (events: readonly LogEntry[]): string[] =>
      this.game.text.plain.recount?.(events, snapshot.view) ?? events.map(({ text }) => text);
    return this.io.write(this.quips.interleave(snapshot, untold, tell).slice(-max));
  }

  /**
   * Takes in the game's latest state, for example after an opponent's move. If a prompt is waiting for an answer, it
   * stays open only if the new state would produce exactly the same prompt.
   */
  update(snapshot: GameSnapshot): void {
    const isSame = this.openPrompt !== null && this.isAsked(snapshot) && this.printer.isSame(this.openPrompt, snapshot);
    if (isSame && snapshot.moveNumber !== this.openPrompt?.moveNumber) this.recordPrompt(snapshot);
    this.openPrompt = isSame ? snapshot : null;
    this.offers.recordView();
  }

  /**
   * Handles a typed line, then repeats the question unless the line was a move or a query such as `log`. Returns false
   * if the player quits.
   */
  async handleLine(line: string): Promise<boolean> {
    const { io, openPrompt } = this;
    const snapshot = openPrompt ?? currentGame(this.client);
    const answer = line.trim().toLowerCase();
    const requested = this.board.answer(snapshot.view, answer) ?? answerRequest(snapshot, answer);
    const confirmation = this.options.isInteractive ? confirmationOf(answer, snapshot) : null;
    const dialog = new Dialog(io);
    if (requested !== null) await io.write(requested);
    else if (isHelp(answer)) await io.write(listHelp(snapshot, currentRoom(this.client).options));
    else if (answer === 'hint') await io.write([await this.hint()]);
    else if (confirmation === null || (await dialog.confirm(confirmation))) {
      const made = await this.act(snapshot, answer);
      if (made.ok) this.openPrompt = null;
      else await io.write([made.reason]);
    }
    if (dialog.hasQuit) return false;
    if (requested === null && this.openPrompt !== null) await this.ask(this.openPrompt);
    return true;
  }

  private ask(snapshot: GameSnapshot): Promise<void> {
    this.recordPrompt(snapshot);
    return this.io.write([...saveWarningOf(this.client), ...this.printer.take(snapshot)]);
  }

  private routineIn({ view, log, isMyTurn }: GameSnapshot): PlainRoutine | null {
    const { autoEndTurn } = this.client.snapshot().settings;
    return (isMyTurn && this.game.text.plain.routine?.(view, log, autoEndTurn)) || null;
  }

  private recordPrompt({ view, moveNumber }: GameSnapshot): void {
    this.prompts.show({ view, moveNumber }, performance.now());
  }

  /**
   * Returns the prompt that the player is answering, and clears the list of prompts shown since their last answer. This
   * is the latest prompt that they had time to read. If every prompt in the list is too recent, it is the oldest one.
   */
  private takeAnsweredPrompt(): Prompt | undefined {
    const [prompt] = this.prompts.shownSince(performance.now() - READING_MS);
    this.prompts = new Exposure();
    return prompt;
  }

  private get hidesHands(): boolean {
    return (
      this.options.isInteractive && this.game.secretHands !== undefined && currentGame(this.client).seats.length > 1
    );
  }

  private async handOver({ view, players, handOverEvents }: GameSnapshot): Promise<boolean> {
    if (!this.hidesHands || view.seat === null || view.seat === this.shownTo) return true;
    this.shownTo = view.seat;
    const secrets = [...handOverEvents.map(({ text }) => text), 'Press Enter to hide this.'];
    if (handOverEvents.length > 0 && !(await showUntilEnter(this.io, secrets))) return false;
    const { name } = at(players, view.seat);
    return showUntilEnter(this.io, [...Array<string>(BLANK_LINES).fill(''), `Hand over to ${name}, then press Enter.`]);
  }

  private async act(snapshot: GameSnapshot, answer: string): Promise<Result> {
    const seen = this.takeAnsweredPrompt() ?? snapshot;
    if (answer === 'undo' || answer === 'redo') return this.rewind(answer);
    if (answer === 'end game') return this.send({ type: 'end-game', isFor: true });
    if (answer === 'autoplay') return this.send({ type: 'autoplay', isOn: true });
    if (answer === RESIGN) return submitLine(this.client, answer, snapshot);
    // A move is refused until its prompt has been printed, so that a stray Enter cannot answer an unseen prompt.
    if (!this.hasOpenPrompt) return refuse(explainWait(snapshot));
    if (!snapshot.isMyTurn && ['', 'n', 'no', 'pass'].includes(answer)) {
      this.cutIns.decline();
      return OK;
    }
    const instructions = this.game.text.plain.toInstructions?.(seen.view, answer) ?? null;
    if (instructions !== null)
      return instructions.ok
        ? this.send({ type: 'instruct', moves: instructions.value, moveNumber: seen.moveNumber })
        : invalidMove(instructions.reason);
    const move = this.game.text.plain.toMove(seen.view, answer);
    if (!move.ok) return invalidMove(move.reason);
    // Most moves are applied to the prompt that the player had time to read. An answer to a trade offer is applied to
    // the latest offer instead. That is safe because `submitIfSeen` refuses the answer if the terms have just changed.
    const action = this.game.codec.parseAction(move.value);
    const answered = action.ok && this.game.offers?.termsOf(action.value, snapshot.view) ? snapshot : seen;
    return this.offers.submitIfSeen(move.value, snapshot.view, () => submitLine(this.client, move.value, answered));
  }

  private async send(command: Command): Promise<Result> {
    const done = await sendAndWait(this.client, command);
    return done.ok ? OK : refuse(asSentence(done.reason));
  }

  private async hint(): Promise<string> {
    const asked = await sendAndWait(this.client, { type: 'hint' });
    return asked.ok
      ? ((await waitForGameState(this.client, ({ hint }) => hint !== null)).hint ?? '')
      : asSentence(asked.reason);
  }

  private async rewind(type: 'undo' | 'redo'): Promise<Result> {
    const made = await this.send({ type });
    if (!made.ok) return made;
    if (type === 'undo') {
      this.unseen = new UnseenEvents();
      this.unseen.take(currentGame(this.client));
      await this.io.write(['The last move is undone.']);
    }
    return OK;
  }

  private conclude(snapshot: GameSnapshot): Promise<void> {
    const { view, result, winners, tour, news, helpUsed } = snapshot;
    const standings = this.game.rules.standings(view);
    return this.io.write([
      'Game over.',
      ...listStandings(snapshot),
      ...(result?.par ? [describePar(result.par, winners.length === 0 ? null : at(standings, 0).points)] : []),
      ...listObjectives(snapshot),
      ...(tour === null ? [] : [describeEarnings(tour, helpUsed)]),
      ...(this.options.isSeeded ? [] : news),
      ...saveWarningOf(this.client),
      ...(result?.share ? [withGlyphs(result.share, this.options.glyphs)] : []),
    ]);
  }
}
