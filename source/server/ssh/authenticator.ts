import ssh2, { type AuthContext, type AuthenticationType, type ParsedKey, type PublicKeyAuthContext } from 'ssh2';
import type { GuessLimit } from '../../lobby/access/guess-limit.ts';
import { type Access, checkPassword, needsNoLogin } from '../shared/access.ts';
import { KEY_TYPES } from './algorithms.ts';
import { fingerprintOf } from './keys.ts';

/** Enough for an agent with many keys. */
const MAX_REQUESTS = 40;

/** What a login needs to know of its connection. */
export interface LoginContext {
  readonly access: Access;
  readonly address: string;
  readonly guesses: GuessLimit;
  readonly maxPasswords: number;
  /** Ends the connection, for a reason that goes in the log. */
  drop(reason: string): void;
}

/** One connection's attempts to log in. */
export class Authenticator {
  user = '';
  /** The fingerprint of a key that the client has proved it holds. It is how a player gets their seat back. */
  key: string | null = null;
  private requests = 0;
  private passwords = 0;

  constructor(private readonly context: LoginContext) {}

  /** Answers one request. Even an open server turns down `none`, because only then does a client show its key. */
  answer(request: AuthContext): void {
    const { access } = this.context;
    const { password } = access;
    this.user = request.username;
    if (++this.requests > MAX_REQUESTS) this.context.drop('too many attempts to log in');
    else if (request.method === 'publickey') this.answerKey(request);
    else if (needsNoLogin(access) && (request.method === 'keyboard-interactive' || request.method === 'password'))
      request.accept();
    else if (request.method === 'password' && password !== null)
      this.answerPassword(request, request.password, password);
    else request.reject(this.methods());
  }

  private methods(): AuthenticationType[] {
    const { keys, password } = this.context.access;
    if (password !== null) return ['publickey', 'password'];
    return keys === null ? ['publickey', 'keyboard-interactive', 'password'] : ['publickey'];
  }

  private answerKey(request: PublicKeyAuthContext): void {
    const { keys, password } = this.context.access;
    const key = ssh2.utils.parseKey(request.key.data);
    const fingerprint = fingerprintOf(request.key.data);
    const isEnough = needsNoLogin({ keys, password }) || keys?.has(fingerprint) === true;
    // Beside a password, any key is of use for knowing the player again. With a list of keys, the client must go on to its next.
    const isWanted = isEnough || (password !== null && keys === null);
    if (key instanceof Error || !isWanted || !isModern(key, request)) request.reject(this.methods());
    // A request without a signature only asks whether the key would do.
    else if (request.signature === undefined || request.blob === undefined) request.accept();
    // On failure `verify` may return an Error, which is truthy.
    else if (key.verify(request.blob, request.signature, request.hashAlgo) !== true) request.reject(this.methods());
    else {
      this.key = fingerprint;
      if (isEnough) request.accept();
      else request.reject(['password'], true);
    }
  }

  private answerPassword(request: AuthContext, given: string, password: string): void {
    const verdict = checkPassword(given, password, this.context);
    if (verdict === 'right') request.accept();
    else if (verdict === 'locked-out') this.context.drop('too many wrong passwords from this address');
    else if (++this.passwords < this.context.maxPasswords) request.reject(['password']);
    else this.context.drop('too many wrong passwords');
  }
}

/** An RSA key that names no hash signs with SHA-1. */
function isModern({ type }: ParsedKey, { key, hashAlgo }: PublicKeyAuthContext): boolean {
  return KEY_TYPES.includes(type) && key.algo === type && (type !== 'ssh-rsa' || hashAlgo !== undefined);
}
