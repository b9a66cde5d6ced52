import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { coordinate, list, plural, points } from './grammar.js';

export const turn = ({ bold, code }: Markup): Messages['turn'] => ({
  rack: (rack, values) => `Tu atril: ${code(rack)} (valores ${values.join(' ')})`,
  rackLabel: (rack) => `Tu atril: ${rack}`,
  rackEmpty: 'Tu atril está vacío.',
  blankTip: `El ${bold('?')} es un comodín, para cualquier letra. Escribe tu palabra sin más, o marca la letra: ${code('[S]OL')}.`,
  savedButNotPosted: (permissions) =>
    `⚠️ Está guardado, pero no puedo publicar el tablero hasta tener ${list(permissions.map(permissionName).map(bold))} aquí.`,

  formTitle: 'Jugar una palabra',
  formHelp: 'Escribe la palabra entera, con las letras del tablero. Verás dónde cabe.',
  formPlaceholder: 'SOL, u 8H SOL',
  formTooLate: `He tardado demasiado en abrir el formulario. Pulsa otra vez, o usa ${code('/jugar')}.`,

  points,
  playThis: '¿Jugar esto?',
  fitsInPlaces: (count) => `Cabe en ${plural(count, 'sitio')}. ¿Jugar en este?`,
  stillFits: 'La partida ha avanzado, y esto aún cabe. ¿Jugarlo?',
  onlyFits: (direction) => `Solo cabe en ${choiceNames[direction]}. ¿Jugar esto?`,
  needsBlank: 'Hace falta un comodín. ¿Jugar esto?',
  whichWay: 'Cabe en las dos direcciones. ¿Cuál querías?',
  confirmLater: (name) => `Le toca a ${bold(name)}, así que solo podrás confirmarlo después.`,
  otherPlaces: 'Probar otro sitio',
  place: (where, score) => `${coordinate(where)}: ${points(score)}`,

  askExchange: 'Elige las fichas que quieres cambiar. Eso gasta tu turno.',
  tilesToExchange: 'Fichas para cambiar',
  blankTile: '? (comodín)',
  askPass: '¿Pasar y no puntuar en este turno?',
  askAccept: '¿Aceptar la última jugada y terminar la partida?',
  askResign: '¿Rendirte? Después no podrás ganar esta partida ni volver a ella.',
  resigned: 'Te has rendido.',
  cancelled: 'Cancelado. No ha cambiado nada.',
  done: 'Hecho.',

  hint: (score, kept) =>
    kept ? `${bold(points(score))}, guarda ${kept}` : `${bold(points(score))}, no guarda nada`,
  hintKey: 'De mejor a peor, contando lo que guardas. La primera está en el tablero; pulsa una para jugarla.',
  hintBetterExchange: (swapped) => `Aún mejor: cambia ${swapped}.`,
  hintExchange: (swapped) => `No encuentro jugada con estas fichas. Yo cambiaría ${swapped}.`,
  hintPass: 'No encuentro jugada con estas fichas. Yo pasaría.',
});

export const waiting = ({ bold, relativeTime }: Markup): Messages['waiting'] => ({
  nudge: (mention, name) => `${mention}, ${bold(name)} espera tu jugada.`,
  offerAway: (name) => `${bold(name)} lleva un día sin jugar. Puedes marcar su ausencia hasta que vuelva.`,
  claimLater: (from) => `Si sigue sin jugar, podrás reclamar la victoria ${relativeTime(from)}.`,
  offerClaim:
    'Ya han pasado tres días, así que también puedes reclamar la victoria, como si se hubiera rendido.',
  claimIsVoid: 'Una victoria reclamada en esta partida no cuenta, porque no todos han tenido tres turnos.',
  claimed: 'Has reclamado la victoria.',
  markedAway: 'Figura como ausente, y el juego sigue. Puede pulsar He vuelto mientras nadie ocupe su puesto.',
  seatIsYours: 'El puesto es tuyo. Esta partida no cuenta para tu Elo ni tus estadísticas.',
  welcomeBack: '¡Hola de nuevo!',
  abandonVote: (name, mentions) =>
    `${bold(name)} quiere cancelar la partida. Falta el acuerdo de ${list(mentions)}.`,
  abandoned: 'La partida se ha cancelado.',
});
