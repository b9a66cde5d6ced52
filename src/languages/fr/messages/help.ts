import { OTHER_COMMANDS } from '../../en/messages/commands.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { commandNames } from './names.js';

export const buttons: Messages['buttons'] = {
  accept: 'Accepter',
  across: 'Horizontal',
  agree: 'D’accord',
  back: 'Me revoilà',
  cancel: 'Annuler',
  challenge: 'Contester',
  claimWin: 'Réclamer la victoire',
  computerStandsIn: 'Laisser jouer l’ordinateur',
  confirm: 'Confirmer',
  down: 'Vertical',
  earlierTurns: 'Tours précédents',
  exchange: 'Échanger',
  hint: 'Indice',
  inBrowser: 'Ouvrir dans le navigateur',
  inDiscord: 'Ouvrir dans Discord',
  join: 'Rejoindre',
  laterTurns: 'Tours suivants',
  leave: 'Quitter',
  nudge: 'Relancer',
  openBoard: 'Ouvrir le plateau',
  pass: 'Passer',
  play: 'Jouer',
  rack: 'Chevalet',
  rematch: 'Revanche',
  share: 'Partager',
  shuffle: 'Mélanger',
  skipTurns: 'Passer ses tours',
  start: 'Commencer',
  takeSeat: 'Prendre cette place',
  takeSeatOf: (name) => `Prendre cette place (${name})`,
  thread: 'Lancer dans un fil',
  tryAgain: 'Réessayer',
};

export const help = ({ bold, code }: Markup): string =>
  [
    `${bold('Commence')} par ${code('/nouvelle-partie')} : tes amis appuient sur Rejoindre, ou choisis un niveau dans ${code('ordinateur')}.`,
    `${bold('Chevalet')} montre tes lettres, à toi seulement.`,
    `${bold('Jouer')} ne demande qu’un mot, lettres déjà posées comprises. Vois où il se place, puis Confirmer.`,
    `${bold('Plus vite')} : ${code('/jouer 8H MOT')} part de H8 à l’horizontale, et ${code('/jouer H8 MOT')} à la verticale.`,
    `${bold('Les jokers')} (?) remplacent la lettre qui te manque, ou précise laquelle : ${code('[M]OT')}.`,
    `${bold('En panne ?')} Échanger, Passer ou Indice. Un coup refusé ne coûte rien.`,
    `${bold('Tu attends ?')} Relancer. Après un jour, tu peux continuer sans l’autre.`,
    `${bold('Pour tous')} : ${code('/défi')} est le défi du jour, et dans ${code('/duplicate')} tout le monde a le même tirage.`,
    `${bold('Aussi')} : ${OTHER_COMMANDS.map((name) => code(`/${commandNames[name]}`)).join(' ')}`,
  ].join('\n');
