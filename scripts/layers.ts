import { readdirSync } from 'node:fs';

/** The folders of `source/`, from the top layer down. A folder may import only from lower layers. */
export const LAYERS = [
  ['cli', 'page'],
  ['server', 'simulator'],
  ['tui', 'line'],
  ['wire'],
  ['lobby'],
  ['storage', 'terminal'],
  ['puzzles', 'records', 'tour'],
  ['match'],
  ['bots', 'migrations'],
  ['games'],
  ['core'],
];

/** An import that is forbidden although the order of the layers allows it. */
interface Restriction {
  /** The pattern for the path of the importing file, relative to `source/`. */
  readonly from: RegExp;
  /** The pattern for the imported package's name, or for the imported file's path relative to `source/`. */
  readonly to: RegExp;
  readonly reason: string;
}

const RESTRICTIONS: readonly Restriction[] = [
  { from: /^(?!cli|page|tui|terminal)/, to: /^(react|ink)\b|^tui\//, reason: 'only screens use React and Ink' },
  { from: /^(?!server|terminal)/, to: /^(ssh2|ws|node:net|node:http)$/, reason: 'only the server opens sockets' },
  { from: /^(core|games|bots)/, to: /^node:(?!crypto)/, reason: 'rules and bots do no input or output' },
  { from: /^(games|bots)/, to: /^core\/codes/, reason: 'rules and bots draw only from a seeded generator' },
  { from: /^(lobby|wire|simulator)/, to: /^terminal\//, reason: 'the lobby and the simulator draw nothing' },
  { from: /^server/, to: /^line\//, reason: 'the server is given its front ends' },
  { from: /^server\/(shared|web)/, to: /^server\/ssh\//, reason: 'the transports are independent' },
  { from: /^server\/(shared|ssh)/, to: /^server\/web\//, reason: 'the transports are independent' },
  {
    from: /^(tui|line|page)/,
    to: /^lobby\/(?!protocol)|^match\/(match|viewer)\.|^storage\/saves\//,
    reason: 'a front end has only snapshots and commands',
  },
  {
    from: /^(tui|bots(?!\/uno\/stack\/par))/,
    to: /^games\/.*\/(monopoly|uno-game|state)\.ts$/,
    reason: "screens and bots get a game's view, never its state",
  },
];

const GAME_FOLDERS = readdirSync('source/games').filter((name) => !name.includes('.'));

function layerOf(path: string): number {
  return LAYERS.findIndex((folders) => folders.includes(folderOf(path)));
}

function folderOf(path: string): string {
  return path.replace(/[./].*/, '');
}

function gameOf(path: string): string | undefined {
  return path.split('/').find((part) => GAME_FOLDERS.includes(part));
}

/** Returns why a file may not import another file or a package, or null if it may. Paths are relative to `source/`. */
export function checkImport(from: string, to: string): string | null {
  if (layerOf(from) === -1) return 'its folder is missing from LAYERS';
  if (layerOf(to) !== -1 && layerOf(to) <= layerOf(from) && folderOf(to) !== folderOf(from)) {
    return 'a folder may import only from lower layers';
  }
  if (gameOf(to) !== undefined && gameOf(to) !== gameOf(from) && !/^migrations\/|(^cli|\/catalog)\.tsx?$/.test(from)) {
    return 'shared code reaches a game through a catalog';
  }
  return RESTRICTIONS.find((rule) => rule.from.test(from) && rule.to.test(to))?.reason ?? null;
}
