import type { Key } from '../terminal/input/keys.ts';
import { shortcutOf } from './keyboard-layouts.ts';

/** A key binding: its keys, and its descriptions for the footer, the help page and the manual. */
export interface Binding {
  readonly keys: readonly string[];
  /** The key names and label for the footer's list of shortcuts. Without them, a shortcut is only on the help page. */
  readonly footer?: readonly [keys: string, label: string];
  readonly about: string;
}

/** Every key binding. Two may share a key if no screen uses both. A narrow footer drops the later bindings first. */
export const KEYMAP = {
  up: { keys: ['↑', 'k'], footer: ['↑↓', 'choose'], about: 'Move up' },
  down: { keys: ['↓', 'j'], about: 'Move down' },
  left: { keys: ['←', 'h'], footer: ['←→', 'choose'], about: 'Move left, or to the previous value' },
  right: { keys: ['→', 'l'], about: 'Move right, or to the next value' },
  confirm: { keys: ['Enter'], footer: ['Enter', 'confirm'], about: 'Do what is selected' },
  skip: { keys: ['Space'], footer: ['Space', 'skip ahead'], about: "Skip the bots' moves" },
  playPause: { keys: ['Space'], footer: ['Space', 'play'], about: 'Play or pause a replay' },
  draw: { keys: ['0', 'd'], footer: ['0', 'draw'], about: 'Draw a card' },
  card: { keys: ['1-9'], about: 'Play the card with that number' },
  amount: { keys: ['0', '1-9'], footer: ['0-9', 'amount'], about: "Start typing a limit, a bid or a trade's cash" },
  deed: { keys: ['a-z'], footer: ['a-z', 'deed'], about: 'Put the deed with that letter in a trade, or take it out' },
  partner: { keys: ['Tab'], footer: ['Tab', 'partner'], about: 'Trade with the next player' },
  challenge: { keys: ['x'], footer: ['x', 'challenge'], about: 'Challenge a wild that makes you draw' },
  callUno: { keys: ['u'], footer: ['u', 'Uno'], about: 'Call Uno, with the card that you play next or just after it' },
  catchUno: { keys: ['c'], footer: ['c', 'catch'], about: 'Catch a player who did not call Uno, in turn or not' },
  backs: { keys: ['b'], footer: ['b', 'backs'], about: "In Uno Flip, list the backs of the others' cards" },
  scores: { keys: ['s'], about: 'Show the score sheet' },
  buy: { keys: ['y'], about: 'Buy the deed on offer, or accept the trade that you are reading' },
  pass: { keys: ['n'], about: 'Pass on a purchase or an auction, reject a trade, or keep a drawn card' },
  addHouse: { keys: ['+', '='], footer: ['+', 'build'], about: 'Build a house on the selected set, evenly' },
  removeHouse: { keys: ['-'], footer: ['-', 'sell'], about: 'Sell a house from the selected set, evenly' },
  remove: { keys: ['Delete', 'x'], footer: ['Del', 'remove'], about: 'Remove the selected player or saved game' },
  chat: { keys: ['m'], footer: ['m', 'chat'], about: 'Send a message to the table, and read the earlier ones' },
  room: {
    keys: ['p'],
    footer: ['p', 'players'],
    about: "Show a shared table's players, invitation and host's powers",
  },
  copy: { keys: ['c'], footer: ['c', 'copy'], about: 'Copy the invitation to the clipboard' },
  react: {
    keys: [')', '(', '!', '*', 'g', 'z'],
    about: 'React at a shared table: a smile, a frown, Wow, Well played, Good game or Zzz',
  },
  build: { keys: ['b'], footer: ['b', 'build'], about: 'Build, and in classic rules sell, mortgage and unmortgage' },
  trade: { keys: ['t'], footer: ['t', 'trade'], about: 'Trade, starting from the deed in view, or read an offer' },
  hint: { keys: ['i'], footer: ['i', 'hint'], about: 'Show what a strong player would do; the game is then not rated' },
  chances: { keys: ['w'], about: "Show or hide everyone's chance to win, which counts as a hint" },
  log: { keys: ['Tab'], footer: ['Tab', 'log'], about: 'Show the whole log' },
  undo: { keys: ['u'], footer: ['u', 'undo'], about: 'Take back your last move' },
  redo: { keys: ['r'], about: 'Make an undone move again' },
  holdings: { keys: ['o'], footer: ['o', 'holdings'], about: 'Show what each player owns and has earned' },
  pageUp: { keys: ['PgUp'], about: 'Scroll back; the mouse wheel does so too' },
  pageDown: { keys: ['PgDn'], about: 'Scroll on' },
  first: { keys: ['Home'], about: 'Go to the start' },
  last: { keys: ['End'], about: 'Go to the end' },
  quit: { keys: ['q'], footer: ['q', 'quit'], about: 'Leave the program from its menu' },
  help: { keys: ['?'], footer: ['?', 'help'], about: 'Show keys and rules' },
  back: { keys: ['Esc', 'q'], footer: ['Esc', 'back'], about: "Go back, or open the game's menu" },
} as const satisfies Record<string, Binding>;

/** The shortcuts that the terminal driver handles itself, on every screen. */
export const TERMINAL_KEYS: readonly Binding[] = [
  { keys: ['Ctrl+C'], about: 'Leave at once; the game is saved after every move' },
  { keys: ['Ctrl+Z'], about: 'Suspend to the shell, in a local game' },
  { keys: ['Ctrl+L'], about: 'Draw the screen again' },
];

/** The name of a key binding in the keymap, such as `confirm` or `undo`. */
export type BindingName = keyof typeof KEYMAP;

/** A screen's handler for each key binding that it supports. A handler receives the name of the key pressed. */
export type Handlers = Partial<Record<BindingName, (key: string, isCapital?: boolean) => void>>;

/** Returns the name and definition of each key binding that has a handler, in the keymap's order. */
export function bindingsOf(handlers: Handlers): [BindingName, Binding][] {
  return Object.keys(KEYMAP)
    .filter(isBindingName)
    .flatMap((bindingName): [BindingName, Binding][] =>
      handlers[bindingName] === undefined ? [] : [[bindingName, KEYMAP[bindingName]]],
    );
}

/** Calls the handler whose binding includes the pressed key, or else a range such as `a-z` that has the key. */
export function dispatch(handlers: Handlers, key: Key): void {
  const name = key.kind === 'key' ? key.name : key.text === ' ' ? 'Space' : shortcutOf(key.text);
  const boundTo = (wanted: string): BindingName | undefined =>
    bindingsOf(handlers).find(([, { keys }]) => keys.includes(wanted))?.[0];
  const bindingName = boundTo(name) ?? boundTo(name.replace(/^[1-9]$/, '1-9').replace(/^[a-z]$/, 'a-z'));
  const isCapital = key.kind === 'text' && key.text !== key.text.toLowerCase();
  if (bindingName !== undefined) handlers[bindingName]?.(name, isCapital);
}

function isBindingName(name: string): name is BindingName {
  return name in KEYMAP;
}
