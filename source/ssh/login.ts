import { createHash, timingSafeEqual } from 'node:crypto';
import ssh2, { type AuthContext, type AuthenticationType, type PublicKeyAuthContext } from 'ssh2';
import type { Guesses } from './guesses.ts';
import { fingerprintOf } from './keys.ts';

/** Enough for an agent with many keys. */
const MAX_REQUESTS = 40;

/** Who may log in. With neither of these, anyone may. */
export interface Access {
  /** The fingerprints of the keys that are let in. */
  readonly keys: ReadonlySet<string> | null;
  readonly password: string | null;
}

/** What a login needs to know of its connection. */
export interface Door {
  readonly access: Access;
  readonly address: string;
  readonly guesses: Guesses;
  readonly mostPasswords: number;
  /** Ends the connection, for a reason that goes in the log. */
  drop(reason: string): void;
}

/** One connection's attempts to log in. */
export class Login {
  user = '';
  /** The fingerprint of a key that the client has proved it holds. It is how a player gets their seat back. */
  key: string | null = null;
  private readonly door: Door;
  private requests = 0;
  private passwords = 0;

  constructor(door: Door) {
    this.door = door;
  }

  /** Answers one request. Even an open server turns down `none`, because only then does a client show its key. */
  answer(context: AuthContext): void {
    const { keys, password } = this.door.access;
    const isOpen = keys === null && password === null;
    this.user = context.username;
    if (++this.requests > MAX_REQUESTS) this.door.drop('too many attempts to log in');
    else if (context.method === 'publickey') this.answerKey(context, isOpen);
    else if (isOpen && (context.method === 'keyboard-interactive' || context.method === 'password')) context.accept();
    else if (context.method === 'password' && password !== null)
      this.answerPassword(context, context.password, password);
    else context.reject(this.methods());
  }

  private methods(): AuthenticationType[] {
    const { keys, password } = this.door.access;
    if (password !== null) return ['publickey', 'password'];
    return keys === null ? ['publickey', 'keyboard-interactive', 'password'] : ['publickey'];
  }

  private answerKey(context: PublicKeyAuthContext, isOpen: boolean): void {
    const { keys, password } = this.door.access;
    const key = ssh2.utils.parseKey(context.key.data);
    const fingerprint = fingerprintOf(context.key.data);
    const isEnough = isOpen || keys?.has(fingerprint) === true;
    // Beside a password, any key is of use for knowing the player again. With a list of keys, the client must go on to its next.
    const isWanted = isEnough || (password !== null && keys === null);
    if (key instanceof Error || !isWanted) context.reject(this.methods());
    // A request without a signature only asks whether the key would do.
    else if (context.signature === undefined || context.blob === undefined) context.accept();
    // On failure `verify` may return an Error, which is truthy.
    else if (key.verify(context.blob, context.signature, context.hashAlgo) !== true) context.reject(this.methods());
    else {
      this.key = fingerprint;
      if (isEnough) context.accept();
      else context.reject(['password'], true);
    }
  }

  private answerPassword(context: AuthContext, given: string, password: string): void {
    const { address, guesses, mostPasswords } = this.door;
    // Digests have one length, so the comparison tells nothing of the password's.
    const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
    if (guesses.isLockedOut(address)) this.door.drop('too many wrong passwords from this address');
    else if (timingSafeEqual(digest(given), digest(password))) context.accept();
    else {
      guesses.miss(address);
      if (++this.passwords < mostPasswords) context.reject(['password']);
      else this.door.drop('too many wrong passwords');
    }
  }
}
