// Encryption for the WebSocket, at both of its ends. A page on plain HTTP has no `crypto.subtle`, so this uses libsodium:
// `crypto_kx` with a new key pair for each connection, and then `crypto_secretbox` with a counter as the nonce. Neither end
// proves who it is, which would be no use against someone who can alter the traffic, and so the page itself.
import sodium from 'libsodium-wrappers';

/** Messages are padded to a multiple of this, so that their lengths tell little of a password or of which key was pressed. */
const BLOCK_BYTES = 64;

/** Settles once channels can be made. */
export const channelsReady: Promise<void> = sodium.ready;

/** One end of an encrypted connection. Each end first sends its public key, and then accepts the other's. */
export class SecureChannel {
  private readonly keyPair = sodium.crypto_kx_keypair();
  private readonly sendNonce = new Uint8Array(sodium.crypto_secretbox_NONCEBYTES);
  private readonly receiveNonce = new Uint8Array(sodium.crypto_secretbox_NONCEBYTES);
  private keys: { readonly sharedRx: Uint8Array; readonly sharedTx: Uint8Array } | null = null;

  constructor(private readonly role: 'client' | 'server') {}

  /** What this end sends first. */
  get publicKey(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.keyPair.publicKey);
  }

  /** Whether the other end's key has been accepted. */
  get isOpen(): boolean {
    return this.keys !== null;
  }

  /** Takes the other end's public key, and says whether it was one. */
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

  /** Encrypts the next message. */
  encrypt(text: string): Uint8Array<ArrayBuffer> {
    if (this.keys === null) throw new Error('The channel is not open');
    sodium.increment(this.sendNonce);
    const padded = sodium.pad(new TextEncoder().encode(text), BLOCK_BYTES);
    return new Uint8Array(sodium.crypto_secretbox_easy(padded, this.sendNonce, this.keys.sharedTx));
  }

  /** Decrypts the next message. Null if it was forged, changed, repeated or out of order. */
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
