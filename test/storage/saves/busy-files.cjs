// Preloaded into the program. Makes each rename fail `BUSY_TRIES` times, as on Windows during a virus scan. On exit,
// prints how many attempts were made to rename each temporary copy of game.json.
const fs = require('node:fs');

const { renameSync, writeFileSync } = fs;
const tries = [];
let failures = 0;
fs.writeFileSync = (path, ...rest) => {
  if (String(path).includes('game.json')) tries.push(0);
  writeFileSync(path, ...rest);
};
fs.renameSync = (from, to) => {
  if (to.endsWith('game.json')) tries[tries.length - 1]++;
  if (failures++ < Number(process.env.BUSY_TRIES)) throw Object.assign(new Error('busy'), { code: 'EPERM' });
  failures = 0;
  renameSync(from, to);
};
process.on('exit', () => process.stdout.write(JSON.stringify(tries)));
require('node:module').syncBuiltinESMExports();
