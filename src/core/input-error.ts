/** Something that the user supplied and can mend. The message is one line, fit to print without a stack. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
