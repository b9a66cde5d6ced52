import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const IV_BYTES = 12;
const TAG_BYTES = 16;
const SCRYPT = { N: 2 ** 14, r: 8, p: 5 };

/** The store's salt, if this text is sealed. Each value carries it, so none depends on another to be read. */
export const saltOf = (text: string): string | undefined => /^aes1\.([\w-]{22})\.[\w-]/.exec(text)?.[1];

/** Seals text for one namespace and key, so that it cannot be read, altered or moved to another. */
export class Cipher {
  readonly #key: Buffer;
  readonly #head: string;

  constructor(secret: string, salt = randomBytes(16).toString('base64url')) {
    this.#key = scryptSync(secret.normalize(), salt, 32, SCRYPT);
    this.#head = `aes1.${salt}.`;
  }

  seal(namespace: string, key: string, text: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(ALGORITHM, this.#key, iv).setAAD(associatedData(namespace, key));
    const bytes = Buffer.concat([iv, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    return this.#head + bytes.toString('base64url');
  }

  /** Gives undefined if the text was not sealed with this secret for this key. */
  unseal(namespace: string, key: string, sealed: string): string | undefined {
    const bytes = Buffer.from(sealed.slice(this.#head.length), 'base64url');
    try {
      const iv = bytes.subarray(0, IV_BYTES);
      const decipher = createDecipheriv(ALGORITHM, this.#key, iv, { authTagLength: TAG_BYTES });
      decipher.setAAD(associatedData(namespace, key)).setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([
        decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      return undefined;
    }
  }
}

const associatedData = (namespace: string, key: string): Buffer =>
  Buffer.from(JSON.stringify([namespace, key]));
