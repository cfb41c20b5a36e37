import { BlockList, isIPv6, type Socket } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { NETWORK_KINDS, type Network } from '../../core/network.ts';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** The carrier-grade NAT range, from which Tailscale and similar VPNs assign addresses. */
const SHARED_RANGE = new BlockList();
SHARED_RANGE.addSubnet('100.64.0.0', 10);

/** Whether a host name or IP address is loopback, which is reachable only from this machine. */
export function isLoopback(host: string): boolean {
  return host === 'localhost' || LOOPBACK.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

/** Returns a socket's remote IP address, with an IPv4-mapped IPv6 address converted to plain IPv4. */
export function addressOf({ remoteAddress = '' }: Pick<Socket, 'remoteAddress'>): string {
  return remoteAddress.replace(/^::ffff:(?=\d+\.)/, '');
}

/** Returns a URL's host name or IP address, without the brackets around an IPv6 address. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** Classifies a client's IP address as loopback or network. Loopback is exempt from some of the lobby's limits. */
export function originOf(address: string): 'loopback' | 'network' {
  return isLoopback(address) ? 'loopback' : 'network';
}

/** Whether a host is the wildcard address, which listens on every network interface. */
export function isWildcard(host: string): boolean {
  return host === '0.0.0.0' || host === '::';
}

/** Lists this machine's IPv4 networks, starting with those on which friends are most likely to be. */
export function networksOf(interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces()): Network[] {
  const networks = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
      .map(({ address }) => ({ address, name, kind: kindOf(name, address) })),
  );
  return networks.sort((a, b) => NETWORK_KINDS.indexOf(a.kind) - NETWORK_KINDS.indexOf(b.kind));
}

/** Returns this machine's name in multicast DNS, such as `amys-laptop.local`, unless its host name is unsuitable. */
export function localName(name: string = hostname()): string | undefined {
  const [, label] = /^([\w-]+)(?:\.|$)/.exec(name.toLowerCase()) ?? [];
  return label && `${label}.local`;
}

function kindOf(name: string, address: string): Network['kind'] {
  if (/^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]br|podman|cni|bridge\d)/i.test(name)) return 'virtual';
  return SHARED_RANGE.check(address) || /^(tailscale|wg|zt|u?tun)/i.test(name) ? 'private' : 'local';
}
