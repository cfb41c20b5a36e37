import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** Returns the operating system's standard folder for this program's data. */
export function dataFolder(): string {
  return envPaths('stack-games-tui', { suffix: '' }).data;
}

/** Returns the subfolder of the data folder that holds the server's files, such as its host key and its bans. */
export function serverFolder(data: string): string {
  return join(data, 'server');
}

/**
 * Returns the folder of the standard board's files, which has a subfolder for each other built-in board. The relative
 * path works because both this source file and the built code are two folders below the package's root.
 */
export function assetsFolder(): string {
  return fileURLToPath(new URL('../../assets', import.meta.url));
}

/** Returns the folder in which the build puts the web page's files. */
export function pageFolder(): string {
  return fileURLToPath(new URL('../../dist/page', import.meta.url));
}

/** Returns the built script that a server's worker threads run to draw ssh players' screens. */
export function screenThreadFile(): string {
  return fileURLToPath(new URL('../../dist/program/screen-thread.js', import.meta.url));
}
