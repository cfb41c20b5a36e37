import { PassThrough } from 'node:stream';
import { Timer } from '../../lobby/clock.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import { hasClaim, isHeldByKey, rejoinCodeOf } from '../../lobby/seating/room-seat.ts';
import { messageOf } from '../../storage/files/errors.ts';
import type { OpenField } from '../../terminal/context.ts';
import type { Size } from '../../terminal/output/frame.ts';
import type { ScreenFrontEnd } from '../shared/front-end.ts';
import type { RunResult } from '../shared/front-end-runner.ts';
import { PacedOutput } from '../shared/paced-output.ts';
import { ScreenRunner } from '../shared/screen-runner.ts';
import type { PageConnection } from './page-connection.ts';
import { type Goodbye, type PageStatus, TAKEN_OVER } from './protocol.ts';

interface Options {
  readonly lobby: Lobby;
  readonly member: Member;
  readonly frontEnd: ScreenFrontEnd;
  readonly size: Size;
  onEnd(): void;
}

/**
 * The server-side screen of one browser. It briefly outlives the page's connection, and any tab of the same browser can
 * take it over. So a reload, a second tab or a short loss of signal loses nothing, not even a draft trade, and the
 * other players are not notified.
 */
export class BrowserScreen {
  readonly address = this.options.member.identity.address;
  private readonly input = new PassThrough();
  private readonly output = new PacedOutput(this.page);
  private readonly expiry = new Timer(this.options.lobby.options.clock);
  private readonly runner: ScreenRunner;
  private invitation = '';
  private field: OpenField | null = null;
  private sentStatus = '';
  /** What the page should do after disconnecting. It is set only when the web server itself closes the screen. */
  private next: Goodbye['next'] | null = null;
  private isOver = false;

  constructor(
    public page: PageConnection,
    private readonly options: Options,
  ) {
    this.runner = new ScreenRunner({
      ...options,
      input: this.input,
      output: this.output,
      env: {},
      onField: (field) => {
        this.field = field;
        this.sendStatusSoon();
      },
      onEnd: (ending) => this.finish(ending),
    });
  }

  /** Starts the front end and draws it on the page that has just connected. */
  start(): void {
    this.listenTo(this.page);
    this.runner.client.subscribe(() => this.sendStatusSoon());
    this.runner.start();
  }

  /**
   * Whether a page with this invitation may take over the screen. An empty invitation also matches, except for a guest,
   * who was admitted to one room only.
   */
  matchesInvitation(invitation: string): boolean {
    return invitation === this.invitation || (invitation === '' && !this.options.member.isGuest);
  }

  /** Moves the screen to another page, and tells the previous page that it has been replaced. */
  moveTo(page: PageConnection, size: Size): void {
    this.page.end(TAKEN_OVER);
    this.page = page;
    this.expiry.stop();
    this.output.switchTo(page);
    this.listenTo(page);
    this.runner.resize(size);
    this.runner.redraw();
  }

  /** Closes the screen with a goodbye message. The player keeps any seat that they have. */
  end({ text, next }: Goodbye): void {
    this.next = next;
    this.runner.end(text);
  }

  private listenTo(page: PageConnection): void {
    page.on('keys', (keys) => this.input.write(keys)).on('resize', (size) => this.runner.resize(size));
    page.closed.then(() => {
      if (page === this.page && !this.isOver)
        this.expiry.start(this.options.lobby.options.limits.reloadMs, () => this.runner.end(null));
    });
    this.sentStatus = '';
    this.sendStatusSoon();
  }

  /**
   * Sends the page's status in a microtask. A text field that changes is first reported as closed, and sending that at
   * once would dismiss a phone's keyboard.
   */
  private sendStatusSoon(): void {
    queueMicrotask(() => {
      const { lobby, member } = this.options;
      // Following an invitation takes a seat, so an uninvited spectator's page is not given one to reconnect with.
      const room = lobby.rooms.find(
        ({ id, seating }) => id === member.invitedTo || seating.seatOf(member) !== undefined,
      );
      // A guest keeps the invitation of a closed room, because the room may reopen and there is no other way in.
      this.invitation = room?.invitation ?? (member.isGuest ? this.invitation : '');
      const isMyTurn = this.runner.client.snapshot().room?.game?.isMyTurn === true;
      const byCode = lobby.findSeats((seat) => hasClaim(member, seat) && !isHeldByKey(seat.claim, member.identity.key));
      const rejoinCode = rejoinCodeOf(byCode.at(-1)?.seat) ?? '';
      const status: PageStatus = {
        type: 'status',
        isMyTurn,
        rejoinCode,
        invitation: this.invitation,
        field: this.field,
      };
      if (JSON.stringify(status) !== this.sentStatus) this.page.send(status);
      this.sentStatus = JSON.stringify(status);
    });
  }

  private finish({ reason, claim, saveWarning, error }: RunResult): void {
    const { member, onEnd } = this.options;
    if (error !== undefined) this.page.incoming.log(`error: ${messageOf(error)}`);
    this.expiry.stop();
    this.isOver = true;
    const text = [reason ?? 'You have left.', ...(claim === null ? [] : ['Your seat is kept.', ...saveWarning])].join(
      ' ',
    );
    this.page.end({ text, next: this.next ?? (member.mayComeBack ? 'reconnect' : 'stop') });
    onEnd();
  }
}
