import { BlockList, isIPv6, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import { NETWORK_KINDS, type Network } from '../../core/network.ts';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Tailscale and its like hand out addresses from the range for shared networks. */
const SHARED_RANGE = new BlockList();
SHARED_RANGE.addSubnet('100.64.0.0', 10);

/** Whether a host is this machine's loopback, so that only its own users can reach it. */
export function isLoopback(host: string): boolean {
  return host === 'localhost' || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** The address of a socket's client. An IPv4 one is spelt the same on a port that also takes IPv6. */
export function addressOf({ remoteAddress = '' }: Pick<Socket, 'remoteAddress'>): string {
  return remoteAddress.replace(/^::ffff:(?=\d+\.)/, '');
}

/** The name or the address in a URL, without the brackets of IPv6. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** Where a client of some address is, as the lobby's limits see it. */
export function originOf(address: string): 'loopback' | 'network' {
  return isLoopback(address) ? 'loopback' : 'network';
}

/** Whether a host stands for every address of this machine. */
export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** This machine's IPv4 networks, the likeliest to have friends on it first. */
export function networksOf(interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces()): Network[] {
  const networks = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({ address, name, kind: kindOf(name, address) })),
  );
  return networks.sort((a, b) => NETWORK_KINDS.indexOf(a.kind) - NETWORK_KINDS.indexOf(b.kind));
}

function kindOf(name: string, address: string): Network['kind'] {
  if (/^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|bridge\d)/i.test(name)) return 'virtual';
  return SHARED_RANGE.check(address) || /^(tailscale|wg|zt|u?tun)/i.test(name) ? 'private' : 'local';
}
