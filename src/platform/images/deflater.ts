import { BitWriter } from './bit-writer.js';
import { codeLengths, codesOf } from './huffman.js';

// Deflate's two alphabets, numbered as one: the bytes, the end and the lengths, and then the distances.
const END = 256;
const FIRST_LENGTH = 257;
const FIRST_DISTANCE = 286;
const SYMBOLS = 316;
const MIN_COPY = 3;
const MAX_COPY = 257;
/** The lengths of the codes in which a block gives its codes' lengths: no repeats, and four bits for each length. */
const HEADER_LENGTHS = [0, 0, 0, ...Array<number>(16).fill(4)];
const HEADER_CODES = codesOf(new Uint8Array(16).fill(4));

/** The bits that stand for each symbol. */
export class Code {
  readonly lengths = new Uint8Array(SYMBOLS);
  readonly bits = new Uint16Array(SYMBOLS);
  /** How often each symbol has been written. */
  readonly uses = new Uint32Array(SYMBOLS);

  /** The best code for what `trial` has been used to write. Without it, one that favours no symbol. */
  constructor(trial?: Code) {
    const { uses } = trial ?? this;
    for (const [start, end] of [
      [0, FIRST_DISTANCE],
      [FIRST_DISTANCE, SYMBOLS],
    ]) {
      const lengths = codeLengths(uses.subarray(start, end));
      this.lengths.set(lengths, start);
      this.bits.set(codesOf(lengths), start);
    }
  }
}

/** Writes deflate (RFC 1951) for a caller that knows where its data repeats. Searching for that is most of zlib's work. */
export class Deflater {
  readonly #bits = new BitWriter();
  // The run or the copy that may yet grow. A run has no distance.
  #length = 0;
  #distance = 0;
  #byte = 0;

  constructor(private readonly code: Code) {}

  /** Gives a whole stream, of what `addData` adds. It lasts only until the next. */
  stream(addData: () => void): Uint8Array {
    writeHeader(this.#bits, this.code.lengths);
    addData();
    this.flush();
    this.#add(END);
    return this.#bits.take();
  }

  /** Adds a byte so many times. */
  run(byte: number, length: number): void {
    if (this.#distance !== 0 || this.#byte !== byte) this.#begin(0, byte);
    this.#length += length;
  }

  /** Adds three or more bytes from up to 32,768 before. */
  copy(distance: number, length: number): void {
    if (this.#distance !== distance) this.#begin(distance, 0);
    this.#length += length;
  }

  /** Adds what another, with the same code, wrote between two flushes. */
  append(other: Deflater, start: number, end: number): void {
    this.flush();
    this.#bits.append(other.#bits, start, end);
  }

  /** Ends any run or copy, and gives the number of bits so far. */
  flush(): number {
    this.#begin(0, 0);
    return this.#bits.position;
  }

  #begin(distance: number, byte: number): void {
    if (this.#distance !== 0) this.#addCopy(this.#distance, this.#length);
    else if (this.#length <= MIN_COPY) for (let left = this.#length; left > 0; left--) this.#add(this.#byte);
    else {
      this.#add(this.#byte);
      this.#addCopy(1, this.#length - 1);
    }
    this.#length = 0;
    this.#distance = distance;
    this.#byte = byte;
  }

  #addCopy(distance: number, length: number): void {
    for (let left = length, part; left > 0; left -= part) {
      part = left <= MAX_COPY ? left : Math.min(MAX_COPY, left - MIN_COPY);
      this.#addNumber(FIRST_LENGTH, part - MIN_COPY, 2);
      this.#addNumber(FIRST_DISTANCE, distance - 1, 1);
    }
  }

  /** The symbol gives a number's highest bit and `precision` more, and the rest follow it. */
  #addNumber(firstSymbol: number, value: number, precision: number): void {
    const extra = Math.max(0, 31 - Math.clz32(value) - precision);
    this.#add(firstSymbol + (extra << precision) + (value >> extra));
    this.#bits.write(value & ((1 << extra) - 1), extra);
  }

  #add(symbol: number): void {
    const { bits, lengths, uses } = this.code;
    this.#bits.write(bits[symbol]!, lengths[symbol]!);
    uses[symbol]!++;
  }
}

/** Begins a last block with codes of its own. */
function writeHeader(bits: BitWriter, lengths: Uint8Array): void {
  bits.write(0b101, 3);
  bits.write(FIRST_DISTANCE - FIRST_LENGTH, 5);
  bits.write(SYMBOLS - FIRST_DISTANCE - 1, 5);
  bits.write(HEADER_LENGTHS.length - 4, 4);
  for (const length of HEADER_LENGTHS) bits.write(length, 3);
  for (const length of lengths) bits.write(HEADER_CODES[length]!, 4);
}
