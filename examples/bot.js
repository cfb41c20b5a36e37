// Plays quick Monopoly against two built-in bots: node bot.js [COMMAND...]
// It also takes a seat in the simulator, with --external "node bot.js".
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const RESERVE = 300;

function startGame([command = 'stack-games-tui', ...args]) {
  const game = spawn(command, [...args, 'monopoly', '--json', '--players', 'Robin', '--bots', 'easy,normal'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  game.on('error', (error) => console.error(`Cannot run ${command}: ${error.message}`));
  game.on('close', (status) => {
    process.exitCode = status === 0 ? 0 : 1;
  });
  return [game.stdout, game.stdin];
}

// Only cash counts at the end, so spend in the first half and then collect the rent.
function choose({ toAct, choices, view }) {
  const { cash, position } = view.players[toAct];
  const spare = view.round <= view.rounds / 2 ? cash - RESERVE : 0;
  if (choices.includes('buy')) return view.squares[position].price <= spare ? 'buy' : 'pass';
  const build = choices.findLast((choice) => choice.startsWith('build'));
  return build !== undefined && spare > 0 ? build : 'roll';
}

const isSeated = 'STACK_GAMES_SIMULATE' in process.env;
const [input, output] = isSeated ? [process.stdin, process.stdout] : startGame(process.argv.slice(2));
for await (const line of createInterface({ input })) {
  const turn = JSON.parse(line);
  if (turn.error) throw new Error(turn.error);
  if (!isSeated) for (const event of turn.events) console.log(event.text);
  if (turn.toAct !== null) output.write(`${choose(turn)}\n`);
}
