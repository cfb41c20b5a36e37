import { type Capabilities, capabilitiesOf } from '../terminal/capabilities.ts';
import type { CommandLine } from './arguments/command-line.ts';

/** Returns the capabilities of the terminal on this process's standard output. */
export function localCapabilities({ flags }: Pick<CommandLine, 'flags'>): Capabilities {
  const { env, stdout } = process;
  // With both `NO_COLOR` and `FORCE_COLOR` set, `getColorDepth` would print a warning over the screen.
  return capabilitiesOf(env, flags.has('ascii'), stdout.isTTY && !env.NO_COLOR ? stdout.getColorDepth() : 0);
}
