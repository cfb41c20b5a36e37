#!/usr/bin/env node
// The package's executable, which the build bundles as dist/cli.js. It prepares Node, and then loads the program.
import module from 'node:module';
import envPaths from 'env-paths';
import { engines, name } from '../package.json';

const oldest = Number(engines.node.replace('>=', ''));
if (Number.parseInt(process.versions.node, 10) < oldest) {
  // npx only warns about an old Node, on which the program would fail with a stack trace.
  console.error(`${name}: Node ${oldest} or later is needed, and this is Node ${process.versions.node}`);
  process.exitCode = 1;
} else {
  // Node 22.8 and later can cache compiled code between runs. The cache goes in the user's own folder, because Node's
  // default is the shared temporary folder, where another user could plant code.
  module.enableCompileCache?.(envPaths(name, { suffix: '' }).cache);
  // The cache is written while the program still handles SIGXFSZ. Node's own write comes later, when exceeding a limit
  // on file size would kill the process and lose its exit status.
  process.once('exit', () => module.flushCompileCache?.());
  import('./program/cli.js');
}
