import { rmSync } from 'node:fs';
import { scratchFolder } from './program.ts';

/** Gives the whole run one temporary folder, and removes it afterwards. */
export default function setup() {
  const folder = scratchFolder();
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
