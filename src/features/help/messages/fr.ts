import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const OTHER_COMMANDS =
  '/parties /rappels /reprendre /tournoi /plateau /vérifier /mots /score /historique /analyse /stats /classement /abandonner /arrêter /réglages /oublier';

export const french = ({ bold, code }: Markup): Translation<typeof english> => ({
  help: [
    `${bold('Commence')} par ${code('/nouvelle-partie')} : sur un serveur ou en MP, tes amis appuient sur Rejoindre, ou choisis un niveau dans ${code('ordinateur')}.`,
    `${bold('Chevalet')} montre tes lettres, à toi seulement.`,
    `${bold('Jouer')} ne demande qu’un mot, lettres déjà posées comprises. Vois où il se place, puis Confirmer.`,
    `${bold('Plus vite')} : sur un plateau français, ${code('/jouer H8 MOT')} part de H8 à l’horizontale, et ${code('/jouer 8H MOT')} à la verticale. C’est l’inverse dans les autres langues.`,
    `${bold('Les jokers')} (?) remplacent la lettre qui te manque, ou précise laquelle : ${code('[M]OT')}.`,
    `${bold('En panne ?')} Échanger, Passer ou Indice. Un coup refusé ne coûte rien.`,
    `${bold('Tu attends ?')} Relancer. Après un jour, tu peux continuer sans l’autre.`,
    `${bold('Pour tous')} : ${code('/défi')} est le défi du jour, et dans ${code('/duplicate')} tout le monde a le même tirage.`,
    `${bold('Aussi')} : ${OTHER_COMMANDS.split(' ').map(code).join(' ')}`,
  ].join('\n'),
});
