/** A value as it is stored. The revision stands beside the text, so it can be compared when that is encrypted. */
export interface Entry {
  revision: number;
  text: string;
}

/** What each kind of database provides, with what keyv lacks: compare-and-set, and keys without values. */
export interface Backend {
  /** Never holds a password. */
  location: string;
  warnings: string[];
  read(shelf: string, key: string): Promise<Entry | undefined>;
  write(shelf: string, key: string, entry: Entry): Promise<void>;
  /** Writes only if the revision is the one after the stored revision (absent is 0), and says whether it did. */
  writeIfNext(shelf: string, key: string, entry: Entry): Promise<boolean>;
  delete(shelf: string, key: string): Promise<boolean>;
  /** Gives each key once, in no stated order, and skips none that is there throughout. */
  keys(shelf: string, prefix: string): AsyncIterable<string>;
  /** The shelves that hold anything. */
  shelves(): Promise<string[]>;
  close(): Promise<void>;
}

/** The store's notes about itself. */
export const OWN_SHELF = 'store';
/** The key there that marks the target of a copy until it is complete. */
export const COPYING = 'copying';
