// Encryption for the WebSocket, used by both the page and the server. A page on plain HTTP has no `crypto.subtle`, so
// this uses the noble libraries: X25519 with a new key pair for each connection, HKDF for a key in each direction, and
// ChaCha20-Poly1305 with a counter as the nonce. Neither end is authenticated, as an attacker who can alter traffic
// could replace the page anyway.
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, numberToBytesBE } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';

/** Messages are padded to a multiple of this size, so that lengths reveal little about passwords or moves. */
const BLOCK_BYTES = 64;

/** The byte that marks the start of a message's padding, as in ISO/IEC 7816-4. The rest of the padding is zeros. */
const PADDING_MARK = 0x80;

const KEY_BYTES = 32;
const NONCE_BYTES = 12;

/** One end of an encrypted connection. Each end sends its public key first, and then accepts the other end's key. */
export class SecureChannel {
  private readonly keyPair = x25519.keygen();
  private keys: { readonly sending: Uint8Array; readonly receiving: Uint8Array } | null = null;
  private sent = 0;
  private received = 0;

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
    const { publicKey, secretKey } = this.keyPair;
    try {
      const secret = x25519.getSharedSecret(secretKey, otherKey);
      const keyFor = (from: Uint8Array, to: Uint8Array): Uint8Array =>
        hkdf(sha256, secret, undefined, concatBytes(from, to), KEY_BYTES);
      this.keys = { sending: keyFor(publicKey, otherKey), receiving: keyFor(otherKey, publicKey) };
    } catch {
      return false;
    }
    secretKey.fill(0);
    return true;
  }

  /** Encrypts the next outgoing message. */
  encrypt(text: string): Uint8Array<ArrayBuffer> {
    if (this.keys === null) throw new Error('The channel is not open');
    const bytes = new TextEncoder().encode(text);
    const padded = new Uint8Array(BLOCK_BYTES * Math.ceil((bytes.length + 1) / BLOCK_BYTES));
    padded.set(bytes);
    padded[bytes.length] = PADDING_MARK;
    return chacha20poly1305(this.keys.sending, numberToBytesBE(this.sent++, NONCE_BYTES)).encrypt(padded);
  }

  /** Decrypts the next incoming message. Returns null if it was forged, altered, replayed or out of order. */
  decrypt(bytes: Uint8Array): string | null {
    if (this.keys === null) return null;
    try {
      const padded = chacha20poly1305(this.keys.receiving, numberToBytesBE(this.received++, NONCE_BYTES)).decrypt(
        bytes,
      );
      return new TextDecoder().decode(padded.subarray(0, padded.lastIndexOf(PADDING_MARK)));
    } catch {
      return null;
    }
  }
}
