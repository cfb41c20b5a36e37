import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

/** The platform's usual folder for this program's data. */
export function dataFolder(): string {
  return envPaths('stack-games-tui', { suffix: '' }).data;
}

/** The folder of what is kept for people who connect from elsewhere, in a data folder. */
export function serverFolder(data: string): string {
  return join(data, 'server');
}

/** The folder of the standard board, with one for each other edition. This file is two folders below the package's root, as is the built code. */
export function assetsFolder(): string {
  return fileURLToPath(new URL('../../assets', import.meta.url));
}

/** The folder of the web page's files, which the build makes. */
export function pageFolder(): string {
  return fileURLToPath(new URL('../../dist/page', import.meta.url));
}
