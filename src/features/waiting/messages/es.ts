import type { Translation } from '../../../platform/locales/catalogue.js';
import { list } from '../../../platform/locales/es/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const spanish = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  waiting: {
    nudge: (mention, name) => `${mention}, ${bold(name)} espera tu jugada.`,
    offerAway: (name) => `${bold(name)} lleva un día sin jugar. Puedes marcar su ausencia hasta que vuelva.`,
    claimLater: (from) => `Si sigue sin jugar, podrás reclamar la victoria ${relativeTime(from)}.`,
    offerClaim:
      'Ya han pasado tres días, así que también puedes reclamar la victoria, como si se hubiera rendido.',
    claimIsVoid:
      'Una victoria reclamada en esta partida no cuenta, porque no todos han colocado fichas tres veces.',
    claimed: 'Has reclamado la victoria.',
    markedAway:
      'Figura como ausente, y el juego sigue. Puede pulsar He vuelto mientras nadie ocupe su puesto.',
    seatIsYours: 'El puesto es tuyo. Esta partida no cuenta para tu Elo ni tus estadísticas.',
    welcomeBack: '¡Hola de nuevo!',
    abandonVote: (name, mentions) =>
      `${bold(name)} quiere cancelar la partida. Falta el acuerdo de ${list(mentions)}.`,
    abandoned: 'La partida se ha cancelado.',
  },
  buttons: {
    claimWin: 'Reclamar la victoria',
    computerStandsIn: 'Que juegue el ordenador',
    skipTurns: 'Saltar sus turnos',
  },
  refusals: {
    'no-pings-here': 'En un MD solo puedo hablar cuando alguien pulsa un botón allí. Envíale tú un mensaje.',
    'already-voted': `Ya has pedido terminar la partida. Acabará cuando los demás acepten; con ${code('/rendirse')} puedes irte ya.`,
    'not-yours-to-end': `No estás en esta partida, así que no puedes terminarla. Pide a sus jugadores, o a un moderador que no juegue, que usen ${code('/terminar')}.`,
  },
});
