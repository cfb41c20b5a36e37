// Encryption for the WebSocket, used by both the page and the server. A page on plain HTTP has no `crypto.subtle`, so
// this uses libsodium: `crypto_kx` with a new key pair for each connection, then `crypto_secretbox` with a counter as
// the nonce. Neither end is authenticated, as an attacker who can alter traffic could replace the page anyway.
import sodium from 'libsodium-wrappers';

/** Messages are padded to a multiple of this size, so that lengths reveal little about passwords or keystrokes. */
const BLOCK_BYTES = 64;

/** Resolves once libsodium has loaded, after which a `SecureChannel` can be created. */
export const channelsReady: Promise<void> = sodium.ready;

/** One end of an encrypted connection. Each end sends its public key first, and then accepts the other end's key. */
export class SecureChannel {
  private readonly keyPair = sodium.crypto_kx_keypair();
  private readonly sendNonce = new Uint8Array(sodium.crypto_secretbox_NONCEBYTES);
  private readonly receiveNonce = new Uint8Array(sodium.crypto_secretbox_NONCEBYTES);
  private keys: { readonly sharedRx: Uint8Array; readonly sharedTx: Uint8Array } | null = null;

  constructor(private readonly role: 'client' | 'server') {}

  /** The public key that this end of the connection sends as its first message. */
  get publicKey(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.keyPair.publicKey);
  }

  /** Whether the key exchange is complete, so that messages can be encrypted. */
  get isOpen(): boolean {
    return this.keys !== null;
  }

  /** Derives the shared keys from the other end's public key. Returns false if that key is invalid. */
  accept(otherKey: Uint8Array): boolean {
    const { publicKey, privateKey } = this.keyPair;
    try {
      this.keys = sodium[`crypto_kx_${this.role}_session_keys`](publicKey, privateKey, otherKey);
    } catch {
      return false;
    }
    sodium.memzero(privateKey);
    return true;
  }

  /** Encrypts the next outgoing message. */
  encrypt(text: string): Uint8Array<ArrayBuffer> {
    if (this.keys === null) throw new Error('The channel is not open');
    sodium.increment(this.sendNonce);
    const padded = sodium.pad(new TextEncoder().encode(text), BLOCK_BYTES);
    return new Uint8Array(sodium.crypto_secretbox_easy(padded, this.sendNonce, this.keys.sharedTx));
  }

  /** Decrypts the next incoming message. Returns null if it was forged, altered, replayed or out of order. */
  decrypt(bytes: Uint8Array): string | null {
    if (this.keys === null) return null;
    sodium.increment(this.receiveNonce);
    try {
      const padded = sodium.crypto_secretbox_open_easy(bytes, this.receiveNonce, this.keys.sharedRx);
      return new TextDecoder().decode(sodium.unpad(padded, BLOCK_BYTES));
    } catch {
      return null;
    }
  }
}
