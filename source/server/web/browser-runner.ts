import { Timer } from '../../lobby/clock.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import { sendAndWait } from '../../lobby/protocol/client.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { hasClaim, isHeldByKey, rejoinCodeOf } from '../../lobby/seating/room-seat.ts';
import { messageOf } from '../../storage/files/errors.ts';
import { ClientLink } from '../../wire/client-link.ts';
import { FrontEndRunner, type RunnerOptions, type RunResult } from '../shared/front-end-runner.ts';
import { PacedOutput } from '../shared/paced-output.ts';
import type { PageConnection } from './page-connection.ts';
import { type Goodbye, TAKEN_OVER } from './protocol.ts';

const OVER_LIMIT: Goodbye = { text: 'This page has asked too much of the server: wait a moment.', next: 'reconnect' };

/**
 * Connects one browser's page to the lobby. It briefly outlives the WebSocket, and any tab of the same browser can take
 * it over. So the other players hear nothing of a reload, a second tab or a short loss of signal.
 */
export class BrowserRunner extends FrontEndRunner<RunnerOptions> {
  readonly address = this.options.member.identity.address;
  private readonly link = new ClientLink(
    this.client,
    this.options.member.allowance.work,
    this.options.lobby.options,
    this.fail,
  );
  private readonly expiry = new Timer(this.options.lobby.options.clock);
  private invitation = '';
  /** A summary of the player's place in the lobby when the page was last sent its status. */
  private place = '';
  /** What the web page should do once disconnected, such as reconnect. Set only if the web server ends the visit. */
  private dismissal: Goodbye | null = null;

  /** `entry` is the command that takes the player to their room. */
  constructor(
    public page: PageConnection,
    lobby: Lobby,
    member: Member,
    { entry, onEnd }: { readonly entry: Command; onEnd(): void },
  ) {
    super({
      lobby,
      member,
      frontEnd: { enter: (client) => sendAndWait(client, entry) },
      onEnd: (ending) => {
        this.sayGoodbye(ending);
        onEnd();
      },
    });
  }

  /**
   * Returns whether a newly opened browser tab may take over from the last, given the room invitation in the tab's URL.
   * The invitation must be for the player's current room. A tab with no invitation is also accepted, unless the player
   * is a guest (someone whose only access to the server is an invitation to one room).
   */
  matchesInvitation(invitation: string): boolean {
    return invitation === this.invitation || (invitation === '' && !this.options.member.isGuest);
  }

  /** Moves the player to another browser tab, and tells the previous tab that it has been replaced. */
  moveTo(page: PageConnection): void {
    this.page.end(TAKEN_OVER);
    this.page = page;
    this.expiry.stop();
    this.startFrontEnd();
  }

  /** Disconnects the browser with a message that says why. The player keeps any seat that they have. */
  dismiss(goodbye: Goodbye): void {
    this.dismissal = goodbye;
    this.end(goodbye.text);
  }

  protected startFrontEnd(): void {
    const { page, link } = this;
    page.closed.then(() => {
      if (page === this.page && !this.isOver)
        this.expiry.start(this.options.lobby.options.limits.reloadMs, () => this.end(null));
    });
    // A long game's first snapshot is costly, so connecting again and again must not get round the limit on work.
    if (link.isOverLimit) {
      page.end(OVER_LIMIT);
      return;
    }
    const output = new PacedOutput(page).on('drain', link.flush);
    page.on('command', (command) => link.run(command));
    page.on('activity', this.noteActivity).on('quit', () => this.end(null));
    this.place = '';
    link.connect({
      isBehind: () => output.writableNeedDrain,
      write: (text) => {
        this.sendStatus();
        output.write(text);
      },
    });
  }

  protected stopFrontEnd(): void {
    this.link.close();
    this.expiry.stop();
  }

  /** Tells the page how to come back. That takes a search of every room, so it is done only at a change of place. */
  private sendStatus(): void {
    const { lobby, member } = this.options;
    const { room, heldSeats } = this.client.snapshot();
    const isWatching = room?.spectators.some(({ isMe, wantsToPlay }) => isMe && !wantsToPlay) === true;
    const place = `${room?.id} ${room?.rejoinCode} ${member.invitedTo} ${heldSeats.length} ${isWatching}`;
    if (place === this.place) return;
    this.place = place;
    const home = lobby.roomWithId(room?.id ?? member.invitedTo);
    // A guest's browser keeps a closed room's invitation: the room may reopen, and guests have no other way in.
    this.invitation = home?.invitation ?? (member.isGuest ? this.invitation : '');
    const byCode = lobby.findSeats(
      (seat) => hasClaim(member, seat) && (member.isGuest || !isHeldByKey(seat.claim, member.identity.key)),
    );
    this.page.send({
      type: 'status',
      invitation: this.invitation,
      rejoinCode: rejoinCodeOf(byCode.at(-1)?.seat) ?? '',
      isWatching,
    });
  }

  private sayGoodbye({ reason, claim, saveWarning, error }: RunResult): void {
    if (error !== undefined) this.page.incoming.log(`error: ${messageOf(error)}`);
    const sentences = [reason ?? 'You have left.', ...(claim === null ? [] : ['Your seat is kept.', ...saveWarning])];
    const next = this.options.member.mayComeBack ? 'reconnect' : 'stop';
    this.page.end({ next, ...this.dismissal, text: sentences.join(' ') });
  }
}
