import { PassThrough } from 'node:stream';
import { Timer } from '../../lobby/clock.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import { codeOf, hasClaim, isHeldByKey } from '../../lobby/seating/room-seat.ts';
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
 * One browser's screen. It outlasts its page for a short while, and any page of that browser can take it over. So a reload,
 * a second tab or a moment without signal loses nothing, not even a half-made trade, and the table hears nothing of it.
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
  /** What the page is to do at the end, if the transport itself ends the session. */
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

  /** Starts the screen on the first page. */
  start(): void {
    this.listenTo(this.page);
    this.runner.client.subscribe(() => this.sendStatusSoon());
    this.runner.start();
  }

  /** Whether a page that has an invitation, or none, wants what this screen shows. A guest must always have theirs. */
  matchesInvitation(invitation: string): boolean {
    return invitation === this.invitation || (invitation === '' && !this.options.member.isGuest);
  }

  /** Moves the screen to another page, and tells the last one so. */
  moveTo(page: PageConnection, size: Size): void {
    this.page.end(TAKEN_OVER);
    this.page = page;
    this.expiry.stop();
    this.output.switchTo(page);
    this.listenTo(page);
    this.runner.resize(size);
    this.runner.redraw();
  }

  /** Ends the session. Any seat is kept. */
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

  /** Not at once, since a field that changes is first reported as closed, and a phone's keyboard would go with it. */
  private sendStatusSoon(): void {
    queueMicrotask(() => {
      const { lobby, member } = this.options;
      // An invitation leads to a seat, so one who chose only to watch is not given it to come back by.
      const room = lobby.rooms.find(
        ({ id, seating }) => id === member.invitedTo || seating.seatOf(member) !== undefined,
      );
      // A guest's table may open again, and only its invitation leads there.
      this.invitation = room?.invitation ?? (member.isGuest ? this.invitation : '');
      const isMyTurn = this.runner.client.snapshot().room?.game?.isMyTurn === true;
      const byCode = lobby.findSeats((seat) => hasClaim(member, seat) && !isHeldByKey(seat.claim, member.identity.key));
      const rejoinCode = codeOf(byCode.at(-1)?.seat) ?? '';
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
