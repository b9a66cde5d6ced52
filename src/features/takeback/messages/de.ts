import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const german = (): Translation<typeof english> => ({
  takeback: {
    asked: 'Deine Bitte steht beim Brett. Sie verfällt, wenn weitergespielt wird.',
    agreed: 'Du hast zugestimmt.',
    refused: 'Du hast abgelehnt.',
  },
  refusals: {
    'would-redraw':
      'Diesen Zug kannst du nicht zurücknehmen. Du hast Steine gezogen, die du vor der letzten Rücknahme gesehen hast, und könntest so unter ihnen wählen.',
    'no-requests':
      'Züge zurücknehmen und Wörter zulassen geht nur in lockeren Partien außerhalb von Veranstaltungen.',
    'nothing-to-take-back':
      'Du hast keinen Zug zum Zurücknehmen. Das geht nur mit deinem letzten, bevor eine andere Person zieht.',
    'request-open': 'Eine andere Bitte wartet noch auf Antwort. Versuch es danach.',
    'already-asked': 'Du hast schon gefragt. Nach dem nächsten Zug geht es wieder.',
    'asked-too-often':
      'Drei deiner Bitten wurden nicht erfüllt, also kannst du in dieser Partie nicht mehr fragen.',
    'request-gone': 'Diese Bitte ist beantwortet oder verfallen.',
    'own-request': 'Das ist deine eigene Bitte, also antworten die anderen.',
    'already-agreed': 'Du hast schon zugestimmt. Die anderen fehlen noch.',
    'nothing-to-allow':
      'Es gibt nichts zuzulassen: Das darf man schon legen, oder es besteht nicht aus den Steinen dieser Partie.',
  },
});
