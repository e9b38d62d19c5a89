import { BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Network } from '#shared/table/player';

const PRIVATE = new BlockList();
PRIVATE.addSubnet('192.168.0.0', 16);
PRIVATE.addSubnet('10.0.0.0', 8);
PRIVATE.addSubnet('172.16.0.0', 12);

/** Containers, virtual machines and tunnels have private addresses too, which no phone can reach. */
const UNLIKELY = /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtual|wsl|^u?tun|^tap|^wg|vpn/i;

/** The private networks among some interfaces, likeliest first. An address on the open internet is never offered. */
export function localNetworks(
  interfaces: NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family'>[]>,
): Network[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ address, family }) => family === 'IPv4' && PRIVATE.check(address))
        .map(({ address }) => ({ name, ip: address })),
    )
    .sort((a, b) => Number(UNLIKELY.test(a.name)) - Number(UNLIKELY.test(b.name)));
}

export function phoneNetworks(): Network[] {
  const ip = process.env.FOLLOWSPOT_PHONES_ADDRESS?.trim();
  return ip ? [{ name: 'FOLLOWSPOT_PHONES_ADDRESS', ip }] : localNetworks(networkInterfaces());
}
