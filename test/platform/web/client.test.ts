import { expect, test } from 'vitest';
import { addressOf } from '../../../src/platform/web/client.js';

const from = (remoteAddress) =>
  addressOf({ headers: { 'x-forwarded-for': '192.0.2.1' }, socket: { remoteAddress } });

test('X-Forwarded-For is believed only from a loopback or private peer', () => {
  for (const peer of ['127.0.0.1', '::1', '10.1.2.3', '172.17.0.1', '::ffff:192.168.0.9', 'fd00::1'])
    expect(from(peer)).toBe('192.0.2.1');
  for (const peer of ['203.0.113.7', '::ffff:203.0.113.7', '172.32.0.1', '2001:db8::1', ''])
    expect(from(peer)).toBe(peer);
});
