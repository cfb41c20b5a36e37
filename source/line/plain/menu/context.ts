import type { Client } from '../../../lobby/protocol/client.ts';
import type { Hosting } from '../../../lobby/protocol/hosting.ts';
import type { PlainOptions } from '../plain-game.ts';
import type { Dialog } from '../questions.ts';

/** What every page of the plain-text menu works with. */
export interface MenuContext {
  readonly client: Client;
  readonly dialog: Dialog;
  readonly hosting: Hosting;
  readonly options: PlainOptions;
  /** Gives the bots the pace in the player's settings, as a table with friends needs, or else no pauses at all. */
  setPaced(isPaced: boolean): void;
}
