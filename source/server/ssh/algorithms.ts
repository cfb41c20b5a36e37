import type { Algorithms } from 'ssh2';

/**
 * What the server offers, as docs/server.md lists it. ssh2's own choice has SHA-1, a group exchange that it implements
 * only for clients, and groups so large that each login would hold up every table.
 */
export const ALGORITHMS = {
  kex: [
    // The client's order decides. The first here must be nobody's favourite: Dropbear sends a packet ahead for its own,
    // and if both put that first, it waits for an answer to what ssh2 has thrown away.
    'diffie-hellman-group14-sha256',
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    'ecdh-sha2-nistp256',
    'ecdh-sha2-nistp384',
    'ecdh-sha2-nistp521',
  ],
  cipher: [
    'chacha20-poly1305@openssh.com',
    'aes128-gcm@openssh.com',
    'aes256-gcm@openssh.com',
    'aes128-ctr',
    'aes192-ctr',
    'aes256-ctr',
  ],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  // The limit on traffic counts the bytes on the wire, and compressed ones can stand for a thousand times as many.
  compress: ['none'],
} satisfies Algorithms;

/** The types of key that a player can log in with. */
export const KEY_TYPES: readonly string[] = [
  'ssh-ed25519',
  'ecdsa-sha2-nistp256',
  'ecdsa-sha2-nistp384',
  'ecdsa-sha2-nistp521',
  'ssh-rsa',
];
