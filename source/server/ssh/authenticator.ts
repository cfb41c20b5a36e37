import ssh2, { type AuthContext, type AuthenticationType, type ParsedKey, type PublicKeyAuthContext } from 'ssh2';
import type { GuessLimit } from '../../lobby/access/guess-limit.ts';
import { type Access, checkPassword, needsNoLogin } from '../shared/access.ts';
import { KEY_TYPES } from './algorithms.ts';
import { fingerprintOf } from './keys.ts';

/** The most authentication requests for one connection, which is enough for an ssh agent with many keys. */
const MAX_REQUESTS = 40;

/** The connection details and limits that ssh authentication needs. */
export interface LoginContext {
  readonly access: Access;
  readonly address: string;
  readonly guesses: GuessLimit;
  readonly maxPasswords: number;
  /** Closes the connection and logs the reason. */
  drop(reason: string): void;
}

/** Handles the authentication requests of one ssh connection. */
export class Authenticator {
  user = '';
  /** The fingerprint of the client's verified ssh key, or null. It lets a returning player reclaim their seat. */
  key: string | null = null;
  private requests = 0;
  private passwords = 0;

  constructor(private readonly context: LoginContext) {}

  /**
   * Answers an ssh authentication request. Even a public server rejects the `none` method, because a client only offers
   * its key after that rejection.
   */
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
    // On a password-only server, any key is accepted as a first step, to recognise the player later. With a list of
    // authorised keys, an unlisted key is rejected so that the client tries its next one.
    const isWanted = isEnough || (password !== null && keys === null);
    if (key instanceof Error || !isWanted || !isModern(key, request)) request.reject(this.methods());
    // A public-key request without a signature only asks whether the key would be accepted.
    else if (request.signature === undefined || request.blob === undefined) request.accept();
    // ssh2's `verify` may return an Error on failure, which is truthy, so compare the result with `true`.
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

/** Whether an ssh key's type and signature hash are allowed. An RSA request that names no hash would use SHA-1. */
function isModern({ type }: ParsedKey, { key, hashAlgo }: PublicKeyAuthContext): boolean {
  return KEY_TYPES.includes(type) && key.algo === type && (type !== 'ssh-rsa' || hashAlgo !== undefined);
}
