// Who a request comes from, for the rate limits.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import type { AccessService } from './access-service.js';

/** Loopback and private networks, where the operator's proxy may be. */
const PROXIES = new BlockList();
PROXIES.addSubnet('127.0.0.0', 8);
PROXIES.addSubnet('10.0.0.0', 8);
PROXIES.addSubnet('172.16.0.0', 12);
PROXIES.addSubnet('192.168.0.0', 16);
PROXIES.addAddress('::1', 'ipv6');
PROXIES.addSubnet('fc00::', 7, 'ipv6');

/** The last address in `X-Forwarded-For` is the one that the operator's proxy saw. A client writes any others. */
export function addressOf({ headers, socket: { remoteAddress: peer = '' } }: IncomingMessage): string {
  const forwarded = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
  return forwarded && PROXIES.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4') ? forwarded : peer;
}

/**
 * Everyone in an Activity comes from the address of Discord's proxy, so the page also names its Discord server. Only
 * a server that uses the web board counts, or made-up ids would each get a limit of their own.
 */
export function clientOf(request: IncomingMessage, access: AccessService): string {
  const server = new URLSearchParams(request.url?.split('?')[1]).get('server');
  return server && access.isUsedIn(server) ? `${addressOf(request)} ${server}` : addressOf(request);
}
