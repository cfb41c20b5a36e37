import { Exposure, READING_MS } from '../../core/exposure.ts';
import { RESIGN } from '../../core/game/moves.ts';
import { at } from '../../core/lists.ts';
import { enabledSwitches } from '../../core/options.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { type AnyGame, type AnyView, gameById } from '../../games/catalog.ts';
import type { Client, Command } from '../../lobby/protocol/client.ts';
import type { GameSnapshot } from '../../lobby/protocol/snapshot.ts';
import { invalidMove } from '../../match/history.ts';
import { describePar } from '../../match/par.ts';
import { type Capabilities, withGlyphs } from '../../terminal/capabilities.ts';
import { currentGame, nextDecision, saveWarningOf, submitLine, waitFor } from '../game-client.ts';
import type { LineIo } from '../line-io.ts';
import { ShownOffers } from '../offer-guard.ts';
import { UnseenEvents } from '../unseen-events.ts';
import { readCommand } from './questions.ts';
import { answerRequest, listStandings, requestsFor } from './requests.ts';

/** More than a terminal's height. Plain play moves no cursor, so this is how a hand leaves the screen. */
const BLANK_LINES = 60;
const RECAP = 8;

type Prompt = Pick<GameSnapshot, 'view' | 'moveNumber'>;

/** How a game in plain lines is shown. */
export interface PlainOptions {
  /** Whether to print the whole board, and not only what has changed on it. */
  readonly showBoard: boolean;
  /** Whether people are at a keyboard, so that hidden hands must be covered between them. */
  readonly isInteractive: boolean;
  readonly glyphs: Capabilities['glyphs'];
}

/** Plays in plain lines: what happened, then the choices, then a line is read. */
export class PlainGame {
  private readonly game: AnyGame = gameById(currentGame(this.client).gameId);
  /** The prompts shown since the player's last answer. Other players' moves can replace a prompt while they type. */
  private prompts = new Exposure<Prompt>();
  private readonly offers = new ShownOffers(this.client);
  private unseen = new UnseenEvents();
  private shownTo: number | null = null;
  /** The snapshot of the last prompt, and the same again for as long as that prompt awaits its answer. */
  private asked: GameSnapshot | null = null;
  private question: GameSnapshot | null = null;
  /** The view in which the board was last told. */
  private lastBoard: AnyView | null = null;

  constructor(
    private readonly client: Client,
    private readonly io: LineIo,
    private readonly options: PlainOptions,
  ) {}

  /** Whether a prompt awaits its answer. */
  get isAsking(): boolean {
    return this.question !== null;
  }

  /** Plays until the game or the input ends, or a player types `quit`. */
  async play(): Promise<void> {
    await this.introduce(currentGame(this.client));
    for (;;) {
      const snapshot = await nextDecision(this.client);
      if (!(await this.show(snapshot)) || snapshot.toAct === null) return;
      while (this.isAsking) {
        const line = await readCommand(this.io);
        if (line === null) return;
        await this.answer(line);
      }
    }
  }

  /** Says what the game is, and what happened last if it is under way. */
  async introduce(snapshot: GameSnapshot): Promise<void> {
    await this.io.write([
      `${this.game.title}. ${snapshot.goal} Type help for the rules and the commands, or quit.`,
      ...this.notes(snapshot),
    ]);
    if (snapshot.moveNumber > 0) await this.tellEvents(snapshot, RECAP);
  }

  /** Tells what has happened, and then asks for a move or gives the result. Says whether to go on. */
  async show(snapshot: GameSnapshot): Promise<boolean> {
    if (snapshot.toAct !== null && !(await this.handOver(snapshot))) return false;
    await this.tellEvents(snapshot);
    if (snapshot.toAct === null) await this.conclude(snapshot);
    else {
      await this.printBoard(snapshot);
      this.asked = snapshot;
      this.question = snapshot;
      await this.ask(snapshot);
    }
    return true;
  }

  /** Tells the events that have not been told yet, or the last so many of them. */
  tellEvents(snapshot: GameSnapshot, max: number = Number.POSITIVE_INFINITY): Promise<void> {
    const unseen = this.unseen
      .since(snapshot)
      .filter(({ only }) => only === undefined || !this.hidesHands || only === this.shownTo);
    return this.io.write(unseen.slice(-max).map(({ text }) => text));
  }

  /** Follows a game in which others move too. The last prompt stands only while it would still read the same. */
  follow(snapshot: GameSnapshot): void {
    const promptOf = ({ view }: GameSnapshot): string => this.game.text.plain.prompt(view).join();
    const isSame = this.question !== null && snapshot.isMyTurn && promptOf(this.question) === promptOf(snapshot);
    if (isSame && snapshot.moveNumber !== this.question?.moveNumber) this.recordPrompt(snapshot);
    this.question = isSame ? snapshot : null;
    this.offers.follow();
  }

  /** Acts on a line. The prompt is said again after it, unless it made a move or would bury the answer to a request. */
  async answer(line: string): Promise<void> {
    const { io, question } = this;
    const snapshot = question ?? currentGame(this.client);
    const answer = line.trim().toLowerCase();
    const requested = answerRequest(snapshot, answer);
    if (requested !== null) return io.write(requested);
    if (answer === 'help' || answer === '?') await io.write(this.help(snapshot));
    else if (answer === 'hint') await io.write([await this.hint()]);
    else {
      const made = await this.act(snapshot, answer);
      if (made.ok) this.question = null;
      else await io.write([made.reason]);
    }
    if (this.question !== null) await this.ask(this.question);
  }

  private ask(snapshot: GameSnapshot): Promise<void> {
    this.recordPrompt(snapshot);
    return this.io.write([...saveWarningOf(this.client), ...this.game.text.plain.prompt(snapshot.view)]);
  }

  private recordPrompt({ view, moveNumber }: GameSnapshot): void {
    this.prompts.show({ view, moveNumber }, performance.now());
  }

  /** Clears the shown prompts, and returns the latest one that the player had time to read, or else the first. */
  private takeAnsweredPrompt(): Prompt | undefined {
    const [prompt] = this.prompts.from(performance.now() - READING_MS);
    this.prompts = new Exposure();
    return prompt;
  }

  /** A seat's own move with a single event, such as a house, is not worth the whole board again. */
  private async printBoard({ view, log, moveNumber, toAct }: GameSnapshot): Promise<void> {
    const { board } = this.game.text.plain;
    const isFollowUp =
      this.asked?.toAct === toAct && this.asked.moveNumber === moveNumber - 1 && log.at(-1)?.length === 1;
    if (isFollowUp || !board?.isDue(view)) return;
    await this.io.write(this.options.showBoard ? board.whole(view) : board.changes(view, this.lastBoard));
    this.lastBoard = view;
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
    if (handOverEvents.length > 0 && !(await this.showUntilEnter(secrets))) return false;
    const { name } = at(players, view.seat);
    return this.showUntilEnter([...Array<string>(BLANK_LINES).fill(''), `Hand over to ${name}, then press Enter.`]);
  }

  /** Writes lines, and waits for an Enter that can be an answer to them. Says whether to go on. */
  private async showUntilEnter(lines: readonly string[]): Promise<boolean> {
    const exposure = new Exposure();
    exposure.show(lines, performance.now());
    await this.io.write(lines);
    for (let count = 0; (await readCommand(this.io)) !== null; count++) {
      if (exposure.admits(performance.now(), READING_MS)) return true;
      if (count === 0) await this.io.write(['That was too soon. Wait a moment, and press Enter again.']);
    }
    return false;
  }

  private async act(snapshot: GameSnapshot, answer: string): Promise<Result> {
    const { players, toAct } = snapshot;
    const seen = this.takeAnsweredPrompt() ?? snapshot;
    if (answer === 'undo' || answer === 'redo') return this.rewind(answer);
    if (answer === 'end game') return this.send({ type: 'end-game', isFor: true });
    if (answer === 'autoplay') return this.send({ type: 'autoplay', isOn: true });
    if (answer === RESIGN) return submitLine(this.client, answer, snapshot);
    // A spare Enter must not answer a prompt that has yet to be read.
    if (!this.isAsking)
      return refuse(
        snapshot.isPaused
          ? 'The game is paused.'
          : `Waiting for ${players[toAct ?? 0]?.name}. Type help for what you can do meanwhile.`,
      );
    const instruction = this.game.text.plain.toInstruction?.(seen.view, answer) ?? null;
    if (instruction !== null)
      return instruction.ok
        ? this.send({ type: 'instruct', moves: [instruction.value] })
        : invalidMove(instruction.reason);
    const move = this.game.text.plain.toMove(seen.view, answer);
    if (!move.ok) return invalidMove(move.reason);
    // An answer to an offer goes by that offer alone, which may be newer than the prompt.
    const action = this.game.codec.parseAction(move.value);
    const answered = action.ok && this.game.offers?.termsOf(action.value, snapshot.view) ? snapshot : seen;
    return this.offers.guard(move.value, snapshot.view, () => submitLine(this.client, move.value, answered));
  }

  private send(command: Command): Result {
    const done = this.client.send(command);
    return done.ok ? OK : refuse(asSentence(done.reason));
  }

  /** The house rules in force, and how to type what no prompt offers. */
  private notes({ view }: GameSnapshot): string[] {
    const { options } = this.game;
    const { plain } = this.game.text;
    const given = this.client.snapshot().room?.options ?? {};
    const houseRules = options.flatMap((option) =>
      option.kind === 'switches'
        ? option.values.filter(({ value }) => enabledSwitches(given[option.flag]).includes(value))
        : [],
    );
    return [...houseRules.map(({ value, about }) => `House rule ${value}: ${about}.`), ...plain.notes(view)];
  }

  private help(snapshot: GameSnapshot): string[] {
    const manual = this.game.text.manual(snapshot.view);
    const requests = requestsFor(snapshot).map(({ usage }) => usage);
    const commands = [...requests, 'help', 'hint', ...(snapshot.canUndo ? ['undo', 'redo'] : []), 'quit'];
    const stop = this.game.multiplayer ? ', "end game" to score it as it stands' : '';
    const endings = `To finish early, type ${RESIGN}${stop}, or autoplay to let a bot play the rest for you.`;
    return [...manual, ...this.notes(snapshot), `At any prompt: ${commands.join(', ')}.`, endings];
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
    const standings = this.game.rules.standings(view);
    return this.io.write([
      'Game over.',
      ...listStandings(snapshot),
      ...(result?.par ? [describePar(result.par, winners.length === 0 ? null : at(standings, 0).points)] : []),
      ...saveWarningOf(this.client),
      ...(result?.share ? [withGlyphs(result.share, this.options.glyphs)] : []),
    ]);
  }
}
