import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeLengths } from '../../../src/platform/images/huffman.js';
import { PngEncoder } from '../../../src/platform/images/png.js';
import { PALETTE } from '../../../src/platform/images/theme.js';

/** Rows of pixels, by way of zlib, which also checks the checksum. */
function decode(png: Buffer) {
  const [width, at] = [png.readUInt32BE(16), png.indexOf('IDAT')];
  const data = inflateSync(png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4)));
  const rows = [];
  for (let start = 0; start < data.length; start += width + 1) {
    const above = data[start] === 2 ? rows.at(-1) : [];
    rows.push(
      Array.from(data.subarray(start + 1, start + 1 + width), (byte, x) => (byte + (above[x] ?? 0)) % 256),
    );
  }
  expect(rows).toHaveLength(png.readUInt32BE(20));
  return rows;
}

const run = fc.tuple(
  fc.oneof(fc.constant(0), fc.nat(255)),
  fc.constantFrom(1, 2, 3, 4, 5, 257, 258, 259, 260, 700),
);
const spriteOf = (width, height) =>
  fc.array(run, { size: 'medium' }).map((runs) => {
    const pixels = new Uint8Array(width * height);
    pixels.set(runs.flatMap(([byte, length]) => Array(length).fill(byte)).slice(0, pixels.length));
    return { width, height, pixels };
  });
/** Five sprites, of three kinds, so that some repeat. */
const stripOf = (width) =>
  fc
    .integer({ min: 1, max: 5 })
    .chain((height) =>
      fc
        .tuple(
          fc.array(spriteOf(width, height), { minLength: 3, maxLength: 3 }),
          fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
        )
        .map(([sprites, order]) => order.map((index) => sprites[index])),
    );
const picture = fc
  .constantFrom(3, 7, 56, 129, 259)
  .chain((width) => fc.array(stripOf(width), { minLength: 1, maxLength: 3 }));

test('any picture decodes to its pixels, whatever the sample and the picture before', () => {
  fc.assert(
    fc.property(picture, picture, (sample, other) => {
      const encoder = new PngEncoder(PALETTE, sample);
      for (const strips of [other, sample]) {
        const rows = strips.flatMap((strip) =>
          Array.from({ length: strip[0].height }, (_, y) =>
            strip.flatMap(({ width, pixels }) => [...pixels.subarray(y * width, (y + 1) * width)]),
          ),
        );
        expect(decode(encoder.encode(strips)).join('\n')).toBe(rows.join('\n'));
      }
    }),
    { seed: 1 },
  );
});

test('a code is complete and within 15 bits, however uneven the counts', () => {
  const fibonacci = [1, 1];
  while (fibonacci.length < 30) fibonacci.push(fibonacci.at(-1) + fibonacci.at(-2));
  const lengths = [...codeLengths(Uint32Array.from(fibonacci), 2 ** 30)];
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
  expect(lengths.reduce((sum, length) => sum + 2 ** -length, 0)).toBe(1);
});
