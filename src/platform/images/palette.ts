/** A colour as 0xRRGGBB. */
export type Colour = number;

/** Steps from one colour to another: enough for smooth edges, few enough to compress well. */
const SHADES = 5;

export const channelsOf = (colour: Colour): number[] => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];

/** Every shade that anti-aliasing needs where the two colours of a pair meet. */
export class Palette {
  readonly colours: readonly Colour[];
  readonly #nearest = new Map<Colour, number>();

  constructor(pairs: readonly (readonly [Colour, Colour])[]) {
    const shades = pairs.flatMap(([from, to]) =>
      Array.from({ length: SHADES }, (_, shade) => blend(from, to, shade / (SHADES - 1))),
    );
    this.colours = [...new Set(shades)];
  }

  indexOf(colour: Colour): number {
    let index = this.#nearest.get(colour);
    if (index === undefined) {
      const distances = this.colours.map((other) => distance(colour, other));
      index = distances.indexOf(Math.min(...distances));
      this.#nearest.set(colour, index);
    }
    return index;
  }
}

function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

function distance(a: Colour, b: Colour): number {
  const channel = (shift: number): number => (((a >> shift) & 0xff) - ((b >> shift) & 0xff)) ** 2;
  return channel(16) + channel(8) + channel(0);
}
