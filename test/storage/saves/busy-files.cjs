// Loaded before the program. Each rename fails as it does on Windows while a file is being scanned, `BUSY_TRIES` times.
// At the exit it prints how often each draft of game.json was tried.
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
