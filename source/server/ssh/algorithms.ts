import type { Algorithms } from 'ssh2';
import { supportedKeyExchanges } from './ssh2-internals.ts';

/** The key exchanges that the server offers where Node has them. */
export const KEY_EXCHANGES: readonly string[] = [
  // The client's order of preference picks the key exchange, but the first entry here must be no client's first
  // choice. Dropbear sends a guessed packet for its first choice, which ssh2 discards. If the server lists the same
  // algorithm first, Dropbear waits for ever for a reply to that packet.
  'diffie-hellman-group14-sha256',
  // This post-quantum exchange needs Node 24.7. OpenSSH 10.1 and later warn about a server that offers none.
  'mlkem768x25519-sha256',
  'curve25519-sha256',
  'curve25519-sha256@libssh.org',
  'ecdh-sha2-nistp256',
  'ecdh-sha2-nistp384',
  'ecdh-sha2-nistp521',
];

/**
 * The ssh algorithms that the server offers, as listed in docs/server.md. ssh2's defaults include SHA-1, a group
 * exchange that it implements only for clients, and groups so large that each login would stall every room.
 */
export const ALGORITHMS = {
  kex: supportedKeyExchanges(KEY_EXCHANGES),
  cipher: [
    'chacha20-poly1305@openssh.com',
    'aes128-gcm@openssh.com',
    'aes256-gcm@openssh.com',
    'aes128-ctr',
    'aes192-ctr',
    'aes256-ctr',
  ],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  // Compression is off because the traffic limit counts bytes on the wire, which could expand a thousandfold.
  compress: ['none'],
} satisfies Algorithms;

/** The ssh key types with which a player can log in. */
export const KEY_TYPES: readonly string[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'ssh-rsa',
];
