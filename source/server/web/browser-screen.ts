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
 * The user interface that the server runs for one browser. It briefly outlives the WebSocket, and any tab of the same
 * browser can take it over. So a reload, a second tab or a short loss of signal loses nothing, not even a half-written
 * trade offer, and the other players are not notified.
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
  /** What the web page should do once disconnected, such as reconnect. Set only if the web server closes the UI. */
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

  /** Starts the user interface and draws it in the browser tab that has just connected. */
  start(): void {
    this.listenTo(this.page);
    this.runner.client.subscribe(() => this.sendStatusSoon());
    this.runner.start();
  }

  /**
   * Returns whether a newly opened browser tab may take over this running UI, given the room invitation in the tab's
   * URL. The invitation must be for the player's current room. A tab with no invitation is also accepted, unless the
   * player is a guest (someone whose only access to the server is an invitation to one room).
   */
  matchesInvitation(invitation: string): boolean {
    return invitation === this.invitation || (invitation === '' && !this.options.member.isGuest);
  }

  /** Moves the player's user interface to another browser tab, and tells the previous tab that it has been replaced. */
  moveTo(page: PageConnection, size: Size): void {
    this.page.end(TAKEN_OVER);
    this.page = page;
    this.expiry.stop();
    this.output.switchTo(page);
    this.listenTo(page);
    this.runner.resize(size);
    this.runner.redraw();
  }

  /** Closes a browser's user interface with a message that says why. The player keeps any seat that they have. */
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
   * Tells the web page about the UI's state, such as which text field is open. Whenever a field's text changes, the UI
   * reports the field as closed and then as open again. Sending "closed" would dismiss a phone's keyboard, so this
   * waits for a microtask and sends only the final state.
   */
  private sendStatusSoon(): void {
    queueMicrotask(() => {
      const { lobby, member } = this.options;
      // An uninvited spectator's browser is not sent the room's invitation, as reconnecting with it would seat them.
      const room = lobby.rooms.find(
        ({ id, seating }) => id === member.invitedTo || seating.seatOf(member) !== undefined,
      );
      // A guest's browser keeps a closed room's invitation: the room may reopen, and guests have no other way in.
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
