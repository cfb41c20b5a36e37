// The globals of Node's that the build injects into the web page's script.
export { clearImmediate, process, setImmediate } from './page-stand-ins.js';
