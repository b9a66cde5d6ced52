import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const spanish = (): Translation<typeof english> => ({
  takeback: {
    asked: 'Tu petición está en el tablero. Caduca si el juego sigue.',
    agreed: 'Has aceptado.',
    refused: 'Has dicho que no.',
  },
  refusals: {
    'would-redraw':
      'No puedes deshacer este turno. Robaste fichas que ya habías visto antes de deshacer otro, y así podrías elegir entre ellas.',
    'no-requests':
      'Solo se puede deshacer un turno o admitir una palabra en partidas informales, fuera de eventos.',
    'nothing-to-take-back':
      'No tienes ningún turno que deshacer. Solo puedes deshacer el último, antes de que juegue otra persona.',
    'request-open': 'Hay otra petición sin responder. Prueba cuando se resuelva.',
    'already-asked': 'Ya lo has pedido. Podrás pedir otra vez tras la próxima jugada.',
    'asked-too-often':
      'Tres peticiones tuyas no se han concedido, así que no puedes pedir más en esta partida.',
    'request-gone': 'Esa petición ya se respondió, o ha caducado.',
    'own-request': 'La petición es tuya, así que responden los demás.',
    'already-agreed': 'Ya has aceptado. Faltan los demás.',
    'nothing-to-allow':
      'No hay nada que admitir: eso ya se puede jugar, o no se forma con las fichas de esta partida.',
  },
});
