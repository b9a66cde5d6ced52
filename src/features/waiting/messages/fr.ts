import type { Translation } from '../../../platform/locales/catalogue.js';
import { list } from '../../../platform/locales/fr/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  waiting: {
    nudge: (mention, name) => `${mention}, ${bold(name)} attend ton coup.`,
    offerAway: (name) =>
      `${bold(name)} n’a pas joué depuis un jour. Tu peux noter son absence jusqu’à son retour.`,
    claimLater: (from) => `Sans coup de sa part, tu pourras réclamer la victoire ${relativeTime(from)}.`,
    offerClaim: 'Cela fait trois jours : tu peux aussi réclamer la victoire, comme après un abandon.',
    claimIsVoid:
      'Une victoire réclamée ici ne compte pas, car tout le monde n’a pas posé des lettres trois fois.',
    claimed: 'Tu as réclamé la victoire.',
    markedAway:
      'Son absence est notée, et le jeu continue. Me revoilà lui reste ouvert tant que personne ne prend sa place.',
    seatIsYours: 'La place est à toi. Cette partie ne compte ni pour ta cote ni pour tes statistiques.',
    welcomeBack: 'Bon retour !',
    abandonVote: (name, mentions) =>
      `${bold(name)} veut arrêter la partie. Il faut encore l’accord de ${list(mentions)}.`,
    abandoned: 'La partie a été arrêtée.',
  },
  buttons: {
    claimWin: 'Réclamer la victoire',
    computerStandsIn: 'Laisser jouer l’ordinateur',
    skipTurns: 'Passer ses tours',
  },
  refusals: {
    'no-pings-here':
      'Dans un MP, je ne peux parler que si quelqu’un y appuie sur un bouton. Envoyez-lui un message vous-même.',
    'already-voted': `Tu as déjà demandé l’arrêt de la partie. Elle s’arrête quand les autres acceptent ; ${code('/abandonner')} te permet de partir tout de suite.`,
    'not-yours-to-end': `Tu n’es pas dans cette partie, et ne peux donc pas l’arrêter. Demande à ses joueurs, ou à un modérateur qui ne joue pas, d’utiliser ${code('/arrêter')}.`,
  },
});
