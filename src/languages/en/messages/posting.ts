/** When Discord refuses what the bot sends. */
export const posting = {
  onlyOnRequest: 'I cannot post here by myself, so a board may wait for the next command or tap.',
  notShown: 'The game is saved, but Discord will not let me show it here. Use /board to see it.',
  /** The mend for each cause. */
  mends: {
    access: 'In a private thread, mention me to add me. In a voice channel, I need Connect.',
    locked: 'This thread is locked. Ask a moderator to unlock it.',
    closed: 'Your privacy settings block my messages. Allow DMs from a server that we share.',
    other: 'Ask a moderator to check my permissions and AutoMod.',
  },
  fileRefused: 'Discord refused the file, as uploads are limited here. Ask again later.',
  /** For a thread whose usual name is barred. */
  plainThreadName: 'Scrabble',
};
