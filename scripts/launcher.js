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
  // Node 22.8 and later can keep compiled code between runs. Their default place is the shared temporary folder, where
  // another user could plant code, so the user's own cache folder is given.
  module.enableCompileCache?.(envPaths(name, { suffix: '' }).cache);
  // Node would write the cache after removing the program's signal handlers, when a limit on file size is fatal.
  process.once('exit', () => module.flushCompileCache?.());
  import('./program/cli.js');
}
