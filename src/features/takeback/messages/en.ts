export const english = () => ({
  takeback: {
    asked: 'Your request is on the board. It lapses if play goes on.',
    agreed: 'You have agreed.',
    refused: 'You have refused.',
  },
  refusals: {
    'would-redraw':
      'You cannot take this turn back. It drew tiles that you saw before your last takeback, so you could use it to choose among them.',
    'no-requests': 'Takebacks and allowed words are only for casual games outside events.',
    'nothing-to-take-back':
      'You have no turn to take back. You can only undo your own last turn, before another person moves.',
    'request-open': 'Another request is waiting for an answer. Try again when it is settled.',
    'already-asked': 'You have already asked. You can ask again after the next move.',
    'asked-too-often': 'Three of your requests were not granted, so you cannot ask again in this game.',
    'request-gone': 'That request has been answered, or has lapsed.',
    'own-request': 'That is your own request, so the others answer it.',
    'already-agreed': 'You have already agreed. The others have yet to answer.',
    'nothing-to-allow':
      'There is nothing to allow: that can be played already, or is not made of this game’s tiles.',
  },
});
