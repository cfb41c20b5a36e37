import { at } from '../../../../core/lists.ts';
import type { Card } from '../../../../games/uno/card.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import { isInHand } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { Log } from '../../../../match/history.ts';

/** How many recent moves are scanned for each seat's last activity, enough to cover the largest game. */
const MOVES_READ = 60;

/** The last thing that an Uno player did or suffered, such as "drew 2, skipped". */
export interface LastActivity {
  /** Alternative descriptions of the player's last activity, longest first. */
  readonly texts: readonly string[];
  /** The card that an Uno player last played, which is shown after the words that describe their last activity. */
  readonly card?: Card;
  readonly isSetback?: boolean;
}

/** What an Uno seat's display says about its player: their last activity, and whether they have called Uno. */
export interface SeatStatus {
  readonly activity: LastActivity | null;
  /** Whether the player holds one card and has called Uno for it. */
  readonly hasCalled: boolean;
  readonly isKnockedOut?: boolean;
}

const FRESH: SeatStatus = { activity: null, hasCalled: false };
const RESIGNED: SeatStatus = { activity: { texts: ['resigned'], isSetback: true }, hasCalled: false };
const KNOCKED_OUT: SeatStatus = {
  activity: { texts: ['knocked out', 'out'], isSetback: true },
  hasCalled: false,
  isKnockedOut: true,
};

/** Returns each Uno seat's last activity and Uno call, derived from the end of the log. */
export function seatStatuses(log: Log<UnoEvent>, { table, handSizes }: UnoView): SeatStatus[] {
  let statuses = table.names.map(() => FRESH);
  let previous: UnoEvent | undefined;
  for (const event of log.slice(-MOVES_READ).flat()) {
    if ('only' in event || event.type === 'turned') continue;
    if (event.type === 'dealt') statuses = statuses.map(() => FRESH);
    if (event.type === 'swapped' || event.type === 'rotated') {
      const hasMoved = (seat: number): boolean =>
        event.type !== 'swapped' || seat === event.seat || seat === event.other;
      statuses = statuses.map((status, seat) => (hasMoved(seat) ? { ...status, hasCalled: false } : status));
    }
    if ('seat' in event) {
      const status = statuses[event.seat] ?? FRESH;
      const hasCalled = event.type === 'played' ? event.uno : event.type === 'called' || status.hasCalled;
      statuses[event.seat] = { activity: activityOf(event, previous, table.names) ?? status.activity, hasCalled };
    }
    previous = event;
  }
  return statuses.map((status, seat) => {
    if (!isInHand(table, seat)) return table.resigned.includes(seat) ? RESIGNED : KNOCKED_OUT;
    return { ...status, hasCalled: status.hasCalled && at(handSizes, seat) === 1 };
  });
}

function activityOf(event: UnoEvent, previous: UnoEvent | undefined, names: readonly string[]): LastActivity | null {
  switch (event.type) {
    case 'played':
      return {
        texts: previous?.type === 'jumped' ? ['jumped in with', 'jumped in:', ''] : ['played', ''],
        card: event.card,
      };
    case 'named':
      return { texts: [`named ${event.color}`, event.color] };
    case 'drew':
      return { texts: [event.count === 1 ? 'drew a card' : `drew ${event.count} cards`, `drew ${event.count}`] };
    case 'shed':
      return { texts: [`shed ${event.cards.length + 1} cards`, `shed ${event.cards.length + 1}`] };
    case 'passed':
      return { texts: ['drew and passed', 'passed'] };
    case 'penalised': {
      const cause = previous?.type === 'caught' ? 'caught, drew' : 'had to draw';
      return { texts: [`${cause} ${event.count}`, `drew ${event.count}`], isSetback: true };
    }
    case 'skipped':
      return previous?.type === 'penalised'
        ? { texts: [`drew ${previous.count}, skipped`, `drew ${previous.count}`], isSetback: true }
        : { texts: ['was skipped', 'skipped'], isSetback: true };
    case 'caught':
      return { texts: [`caught ${names[event.other]}`, 'a catch'] };
    case 'miscaught':
      return { texts: ['made a false catch', 'false catch', 'no catch'], isSetback: true };
    case 'swapped':
      return { texts: [`swapped with ${names[event.other]}`, 'swapped'] };
    case 'challenged':
      return { texts: [`challenged ${names[event.other]}`, 'challenged', 'doubted'] };
    default:
      return null;
  }
}

/** Describes the last thing that an Uno player did, without abbreviating it, such as "played Red 5". */
export function describeActivity({ texts, card }: LastActivity): string {
  return [texts[0], card?.name].join(' ').trim();
}
