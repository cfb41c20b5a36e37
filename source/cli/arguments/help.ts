import { advisorOf } from '../../bots/catalog.ts';
import { RIVAL_IDS, RIVALS, type RivalId } from '../../core/game/rivals.ts';
import { formatList } from '../../core/text.ts';
import { wrap } from '../../core/width.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { CATALOG } from '../../games/catalog.ts';
import { GAME_SUBCOMMANDS, gamesOf } from './command-line.ts';

const COLUMNS = 80;
const INDENT = 12;
const NO_BREAK_SPACE = '\u00a0';

/** Returns the text that `--help` prints. */
export function helpText(): string {
  const subcommands = GAME_SUBCOMMANDS.toReversed();
  const seats = subcommands.flatMap((subcommand) =>
    section(
      subcommand,
      gamesOf(subcommand).map(({ variant, seats: { min, max } }) => `${variant} ${max === 1 ? 1 : `${min}-${max}`}`),
      ', ',
    ),
  );
  return `Monopoly and Uno in a terminal. With no command, it opens the menu.

Usage: stack-games-tui [COMMAND] [FLAGS]

${subcommands.flatMap(usageLines).join('\n')}
  continue  [ID]            go on with the latest unfinished game, or that one
  replay    [ID|FILE]       step through a finished game
  review    [ID|FILE]       show your best and worst moves, and where it turned
  puzzle    [--daily]       one Monopoly position and a question (also --seed)
  records                   ratings, head-to-head scores and personal bests
  board     init DIR        write a board to edit (also --from london, --rules)
  board     check DIR       show a board as it is understood (also --rules)
  simulate  ${subcommands.join('|')} [the game's flags] --bots BOTS [--games N] [--jobs N]
            [--external COMMAND]...   your program, for each external in --bots
  serve     [--host HOST] [--port N] [--address HOST[:PORT]] [--board DIR]...
            [--authorized-keys FILE] [--password-file FILE] [--public]
            [--web PORT] [--web-address URL] [--trust-proxy]
  serve     status [--json] | close CODE | ban NAME | unban NAME

Starting a game
  --players Amy,John   the people, in seat order; without it you are asked
  --bots 2|hard,easy   a count of normal bots, or a level or a rival for each
  --shuffle            seat the players in an order drawn from the seed
  --teams              four play, the first and third against the others
  --house-rules a,b    changes to the rules; see below
  --seed TEXT          the same seed and moves give the same game

Showing it
  --plain              play in plain lines; the default outside a terminal
  --no-board           in plain lines, say only what changed on the board
  --json               play, or report, in JSON lines
  --save               save a game that is played with --json
  --ascii              draw with ASCII alone; NO_COLOR=1 turns colour off
  --pace PACE          slow, normal, fast or instant: how long bots wait
  --no-animation       move pieces and cards at once
  --no-mouse           leave the mouse to the terminal
  --help, --version

Players
${seats.join('\n')}

Bots: easy, normal, hard, or a rival (its habit in Monopoly; in Uno)
${RIVAL_IDS.flatMap(rivalLines).join('\n')}

House rules
${subcommands.flatMap(houseRuleLines).join('\n')}
`;
}

function usageLines(subcommand: string): string[] {
  const games = gamesOf(subcommand);
  const flags = [
    `--rules ${games.map(({ variant }) => variant).join('|')}`,
    ...games.flatMap(({ text }) => text.usage),
  ];
  return section(
    subcommand,
    [...new Set(flags)].map((flag) => `[${flag}]`),
    ' ',
  );
}

function rivalLines(id: RivalId): string[] {
  const habits = new Set(CATALOG.flatMap((game) => advisorOf(game).habitOf?.(id) ?? []));
  return section(id, `${RIVALS[id].level}: ${[...habits].join('; ')}`.split(' '), ' ');
}

/** Returns the lines that list a subcommand's house rules, once for all the rule sets that have the same ones. */
function houseRuleLines(subcommand: string): string[] {
  const games = gamesOf(subcommand);
  const rulesOf = ({ options }: AnyGame): string =>
    options.flatMap((option) => (option.kind === 'switches' ? option.values.map(({ value }) => value) : [])).join(' ');
  return [...new Set(games.map(rulesOf))].flatMap((rules) => {
    const variants = games.filter((game) => rulesOf(game) === rules).map(({ variant }) => variant);
    return rules === '' ? [] : section(subcommand, [`${formatList(variants)}:`, ...rules.split(' ')], ' ');
  });
}

/** Returns a heading with some items beside it, wrapped so that no item is split. */
function section(heading: string, items: readonly string[], separator: string): string[] {
  const text = items.map((item) => item.replaceAll(' ', NO_BREAK_SPACE)).join(separator);
  return wrap(text, COLUMNS - INDENT).map(
    (line, index) => (index === 0 ? `  ${heading}` : '').padEnd(INDENT) + line.replaceAll(NO_BREAK_SPACE, ' '),
  );
}
