// Loaded before the program, so that two renames in three fail as they do on Windows while a file is being scanned.
const fs = require('node:fs');

const { renameSync } = fs;
let calls = 0;
fs.renameSync = (from, to) => {
  if (++calls % 3 !== 0) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
  renameSync(from, to);
};
require('node:module').syncBuiltinESMExports();
