/** What fits in 32 bits, after those of a byte that is not yet full. */
const MAX_BITS = 24;

/** Packs numbers into bytes, the lowest bit first. */
export class BitWriter {
  /** How many bits have been written. */
  position = 0;
  #capacity = 1024;
  #bytes = new DataView(new ArrayBuffer(this.#capacity));
  /** The bits of the byte that is not yet full. */
  #partial = 0;

  /** Takes up to 24 bits. It always stores four bytes, as deciding how many would cost more. */
  write(value: number, count: number): void {
    const offset = this.position >> 3;
    const used = this.position & 7;
    if (offset + 8 > this.#capacity) this.#grow();
    const bits = this.#partial | (value << used);
    this.#bytes.setInt32(offset, bits, true);
    this.#partial = bits >> ((used + count) & ~7);
    this.position += count;
  }

  /** Writes some of the bits that another has written. */
  append(other: BitWriter, start: number, end: number): void {
    for (let at = start; at < end; at += MAX_BITS) {
      const count = Math.min(MAX_BITS, end - at);
      this.write((other.#bytes.getInt32(at >> 3, true) >> (at & 7)) & ((1 << count) - 1), count);
    }
  }

  /** Gives the bytes, which last only until more are written, and starts afresh. */
  take(): Uint8Array {
    const bytes = new Uint8Array(this.#bytes.buffer, 0, Math.ceil(this.position / 8));
    this.position = this.#partial = 0;
    return bytes;
  }

  #grow(): void {
    const larger = new Uint8Array((this.#capacity *= 2));
    larger.set(new Uint8Array(this.#bytes.buffer));
    this.#bytes = new DataView(larger.buffer);
  }
}
