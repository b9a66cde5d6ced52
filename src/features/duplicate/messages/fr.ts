import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural, points } from '../../../platform/locales/fr/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  duplicate: {
    started: (rounds) =>
      `Le duplicate a commencé, en ${plural(rounds, 'coup')}. ${code('/endgame')} l’arrête.`,
    threadName: (name) => `Duplicate avec ${name}`,
    round: (round, rounds) => bold(`Duplicate, coup ${round} sur ${rounds}`),
    deadline: (at) => `Fin des réponses ${relativeTime(at)}.`,
    howTo: `Tout le monde peut répondre, en privé : appuie sur Jouer ou utilise ${code('/play')}. Le meilleur coup va sur le plateau.`,
    earlier: 'Un duplicate a commencé ici.',

    sealed: (play) => `Ta réponse : ${play}`,
    mayChange: 'Personne ne la voit, et tu peux la changer jusqu’à la fin du coup.',
    replace: 'Remplacer ta réponse ?',

    result: (round, play) => `Coup ${round} : ${play}`,
    foundBy: (name, answered) => `Trouvé par ${bold(name)}, sur ${plural(answered, 'réponse')}.`,
    tiedBy: (names, others, answered) =>
      `Score atteint par ${list([...names.map(bold), ...(others > 0 ? [plural(others, 'autre')] : [])])}, sur ${plural(answered, 'réponse')}.`,
    notFound: (answered) => `C’était le top, et personne ne l’a trouvé, sur ${plural(answered, 'réponse')}.`,
    byComputer: 'Personne n’a répondu, donc l’ordinateur a joué.',
    wasBest: 'C’était le top.',
    best: (play) => `Le top : ${play}`,
    possible: (players, total) => `${plural(players, 'joueur')}. Le total des tops est de ${total}.`,

    over: bold('Le duplicate est fini'),
    ending: {
      rounds: 'C’était le dernier coup.',
      unanswered: 'Personne n’a répondu pendant deux coups.',
      tiles: 'Il n’y a plus de lettres.',
      words: 'Je ne peux plus lire sa liste de mots.',
      stopped: 'Il a été arrêté, donc le coup en cours ne compte pas, et personne ne gagne.',
    },
    youStopped: 'Tu as arrêté le duplicate.',
  },
  refusals: {
    'duplicate-running': `Un duplicate est en cours ici. Rejoins-le avec ${code('/jouer')}.`,
    'scores-less': ({ score, standing }) =>
      `Ce coup vaut ${points(score)}, et ta réponse actuelle en vaut ${standing}. La remplacer quand même ?`,
    'no-round': `Aucun duplicate n’est en cours ici. ${code('/duplicate')} en lance un.`,
    'round-over': `Ce coup est terminé. ${code('/chevalet')} montre celui en cours.`,
    'no-preview': `Un duplicate n’a pas d’option ${code('aperçu')}. Retire-la : tu peux changer ta réponse jusqu’à la fin du coup.`,
    'not-yours-to-stop':
      'Seul son hôte ou un modérateur peut arrêter un duplicate. Il s’arrête de lui-même après deux coups sans réponse.',
  },
});
