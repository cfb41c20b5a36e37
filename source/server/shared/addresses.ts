import { BlockList, isIPv6, type Socket } from 'node:net';
import { hostname, type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { NETWORK_KINDS, type Network } from '../../core/network.ts';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** The carrier-grade NAT range, from which Tailscale and similar VPNs assign addresses. */
const SHARED_RANGE = new BlockList();
SHARED_RANGE.addSubnet('100.64.0.0', 10);

/** The names of adapters that lead to containers or virtual machines, on Linux, macOS and Windows. */
const VIRTUAL_NAME = /^(docker|br-|veth|virbr|vmnet|vboxnet|vnic|lx[cd]br|podman|cni|bridge\d|vmware|virtualbox)/i;

/**
 * The MAC addresses that VirtualBox and VMware give their adapters on the host, which Windows may call just "Ethernet
 * 2". The adapter inside a virtual machine is that machine's real network, and has another prefix.
 */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0):/;

/** The name that Hyper-V usually gives a real adapter once it is shared with virtual machines. */
const EXTERNAL_SWITCH = /^vEthernet \(.*external/i;

/** The names of VPN adapters, on Linux, macOS and Windows. */
const PRIVATE_NAME = /^(tailscale|wg|zt|feth|zerotier|u?tun|hamachi)|vpn/i;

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
      .map((details) => ({ address: details.address, name, kind: kindOf(name, details) })),
  );
  return networks.sort((a, b) => NETWORK_KINDS.indexOf(a.kind) - NETWORK_KINDS.indexOf(b.kind));
}

/** Returns this machine's name in multicast DNS, such as `amys-laptop.local`, unless its host name is unsuitable. */
export function localName(name: string = hostname()): string | undefined {
  const [, label] = /^([\w-]+)(?:\.|$)/.exec(name.toLowerCase()) ?? [];
  return label && `${label}.local`;
}

function kindOf(name: string, { address, mac }: NetworkInterfaceInfo): Network['kind'] {
  if (VIRTUAL_MAC.test(mac) || (VIRTUAL_NAME.test(name) && !EXTERNAL_SWITCH.test(name))) return 'virtual';
  return SHARED_RANGE.check(address) || PRIVATE_NAME.test(name) ? 'private' : 'local';
}
