// Plays quick Monopoly against two built-in bots: node bot.js [COMMAND...]
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const RESERVE = 300;
const [command = 'stack-games-tui', ...args] = process.argv.slice(2);
const game = spawn(command, [...args, 'monopoly', '--json', '--players', 'Robin', '--bots', 'easy,normal'], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
game.on('error', (error) => console.error(`Cannot run ${command}: ${error.message}`));
game.on('close', (status) => {
  process.exitCode = status === 0 ? 0 : 1;
});

// Only cash counts at the end, so spend in the first half and then collect the rent.
function choose({ toAct, choices, view }) {
  const { cash, position } = view.players[toAct];
  const spare = view.round <= view.rounds / 2 ? cash - RESERVE : 0;
  if (choices.includes('buy')) return view.squares[position].price <= spare ? 'buy' : 'pass';
  const build = choices.findLast((choice) => choice.startsWith('build'));
  return build !== undefined && spare > 0 ? build : 'roll';
}

for await (const line of createInterface({ input: game.stdout })) {
  const turn = JSON.parse(line);
  if (turn.error) throw new Error(turn.error);
  for (const event of turn.events) console.log(event.text);
  if (turn.toAct !== null) game.stdin.write(`${choose(turn)}\n`);
}
