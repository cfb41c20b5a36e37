// Preloaded into the program by flush.test.ts. Logs each fsync to standard error, and makes the first few fail if
// FAILING_FLUSHES is set.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

const { open } = fs.promises;
const { openSync, fsyncSync } = fs;
const paths = new Map();
let failures = Number(process.env.FAILING_FLUSHES ?? 0);

fs.promises.open = async (path, ...rest) => {
  const file = await open(path, ...rest);
  file.sync = async () => {
    if (failures-- > 0) throw Object.assign(new Error(), { code: 'ENOSPC' });
    fs.writeSync(2, `in the background: ${path}\n`);
  };
  return file;
};
fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, path);
  return descriptor;
};
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  fs.writeSync(2, `blocking: ${paths.get(descriptor)}\n`);
};
syncBuiltinESMExports();
