declare module 'ssh2/lib/protocol/constants.js' {
  import type { KexAlgorithm } from 'ssh2';

  const constants: { readonly SUPPORTED_KEX: readonly KexAlgorithm[] };
  export default constants;
}
