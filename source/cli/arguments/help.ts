import { formatList } from '../../core/text.ts';
import { wrap } from '../../core/width.ts';
import { CATALOG } from '../../games/catalog.ts';
import { GAME_SUBCOMMANDS } from './command-line.ts';

const COLUMNS = 80;
const INDENT = 12;
const NO_BREAK_SPACE = '\u00a0';

/** Returns the text that `--help` prints. */
export function helpText(): string {
  const subcommands = GAME_SUBCOMMANDS.toReversed();
  const houseRules = CATALOG.flatMap(({ subcommand, options }) =>
    options.flatMap((option) =>
      option.kind === 'switches' ? [`${subcommand}: ${option.values.map(({ value }) => value).join(' ')}`] : [],
    ),
  );
  const seats = CATALOG.map(
    ({ subcommand, variant, seats }) => `${subcommand} ${variant} ${seats.max === 1 ? 1 : `${seats.min}-${seats.max}`}`,
  );
  return `Monopoly and Uno in a terminal. With no command, it opens the menu.

Usage: stack-games-tui [COMMAND] [FLAGS]

${subcommands.flatMap(usageLines).join('\n')}
  continue  [ID]            go on with the latest unfinished game, or that one
  replay    [ID|FILE]       step through a finished game
  review    [ID|FILE]       show where a game of classic Monopoly turned
  board     init DIR        write a board to edit (also --from london, --rules)
  board     check DIR       show a board as it is understood (also --rules)
  simulate  ${subcommands.join('|')} [the game's flags] --bots LEVELS [--games N] [--jobs N]
            [--external COMMAND]...   your program, for each external in --bots
  serve     [--host HOST] [--port N] [--address HOST[:PORT]] [--board DIR]...
            [--authorized-keys FILE] [--password-file FILE] [--public]
            [--web PORT] [--web-address URL] [--trust-proxy]
  serve     status [--json] | close CODE | ban NAME | unban NAME

Starting a game
  --players Amy,John   the people, in seat order; without it you are asked
  --bots 2|hard,easy   a count of normal bots, or easy, normal or hard for each
  --shuffle            seat the players in an order drawn from the seed
  --house-rules a,b    for a classic game; see below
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
  ${formatList(seats)}

House rules
  ${houseRules.map((rules) => wrap(rules, COLUMNS - 4).join('\n    ')).join('\n  ')}
`;
}

function usageLines(subcommand: string): string[] {
  const games = CATALOG.filter((game) => game.subcommand === subcommand);
  const flags = [
    `--rules ${games.map(({ variant }) => variant).join('|')}`,
    ...games.flatMap(({ text }) => text.usage),
  ];
  const words = [...new Set(flags)].map((flag) => `[${flag.replace(' ', NO_BREAK_SPACE)}]`);
  return wrap(words.join(' '), COLUMNS - INDENT).map(
    (line, index) => (index === 0 ? `  ${subcommand}` : '').padEnd(INDENT) + line.replaceAll(NO_BREAK_SPACE, ' '),
  );
}
