/** A value as it is stored. The revision stands beside the text, so it can be compared when that is encrypted. */
export interface Entry {
  revision: number;
  text: string;
}

export interface WriteOptions {
  /** It need not wait for the disk. A power cut may undo it, but only until the next ordinary write. */
  unsynced?: boolean;
}

/** What each kind of database provides, with what keyv lacks: compare-and-set, and keys without values. */
export interface Backend {
  /** Never holds a password. */
  location: string;
  /** Its settings let it lose or evict what it has been given. */
  isVolatile?: boolean;
  read(namespace: string, key: string): Promise<Entry | undefined>;
  write(namespace: string, key: string, entry: Entry): Promise<void>;
  /** Writes only if the revision is the one after the stored revision (absent is 0), and says whether it did. */
  writeIfNext(namespace: string, key: string, entry: Entry, options?: WriteOptions): Promise<boolean>;
  delete(namespace: string, key: string): Promise<boolean>;
  /** Gives each key once, in no stated order, and skips none that is there throughout. */
  keys(namespace: string, prefix: string): AsyncIterable<string>;
  /** Makes `keys` cost no more than the keys that it gives, if it does not already. No older release may be running. */
  indexKeys?(): Promise<void>;
  /** The namespaces that hold anything. */
  namespaces(): Promise<string[]>;
  close(): Promise<void>;
}

/** The store's notes about itself. */
export const OWN_NAMESPACE = 'store';
/** The key there that marks the target of a copy until it is complete. */
export const COPYING = 'copying';
/** The key there that gives the stored format. Format 1 has none. */
export const FORMAT_KEY = 'format';

/** How many keys are listed at a time. */
export const PAGE_SIZE = 500;
/** With a prefix before it, it sorts after every key that has the prefix. */
export const LAST_CHARACTER = '\u{10ffff}';
