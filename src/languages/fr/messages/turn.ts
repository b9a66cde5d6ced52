import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { coordinate, list, plural, points } from './grammar.js';

export const turn = ({ bold, code }: Markup): Messages['turn'] => ({
  rack: (rack, values) => `Ton chevalet : ${code(rack)} (valeurs ${values.join(' ')})`,
  rackLabel: (rack) => `Ton chevalet : ${rack}`,
  rackEmpty: 'Ton chevalet est vide.',
  blankTip: `Le ${bold('?')} est un joker, pour n’importe quelle lettre. Tape simplement ton mot, ou marque la lettre : ${code('[M]OT')}.`,
  savedButNotPosted: (permissions) =>
    `⚠️ C’est enregistré, mais je ne peux pas publier le plateau sans ${list(permissions.map(permissionName).map(bold))} ici.`,

  formTitle: 'Jouer un mot',
  formHelp: 'Tape le mot entier, avec les lettres du plateau. Tu verras où il se place.',
  formPlaceholder: 'MOT, ou 8H MOT',
  formTooLate: `J’ai été trop lent à ouvrir le formulaire. Appuie à nouveau, ou utilise ${code('/jouer')}.`,

  points,
  playThis: 'Jouer ce coup ?',
  fitsInPlaces: (count) => `Il se place à ${plural(count, 'endroit')}. Jouer ici ?`,
  stillFits: 'La partie a avancé, et ce coup passe encore. Le jouer ?',
  onlyFits: (direction) => `Il ne se place que dans le sens ${choiceNames[direction]}. Jouer ce coup ?`,
  needsBlank: 'Il faut un joker. Jouer ce coup ?',
  whichWay: 'Il se place dans les deux sens. Lequel voulais-tu ?',
  confirmLater: (name) => `C’est à ${bold(name)} de jouer : tu ne pourras confirmer que plus tard.`,
  otherPlaces: 'Essayer ailleurs',
  place: (where, score) => `${coordinate(where)} : ${points(score)}`,

  askExchange: 'Choisis les lettres à échanger. Cela prend ton tour.',
  tilesToExchange: 'Lettres à échanger',
  blankTile: '? (joker)',
  askPass: 'Passer, et ne rien marquer ce tour-ci ?',
  askAccept: 'Accepter le dernier coup, et finir la partie ?',
  askResign: 'Abandonner cette partie ? Tu ne pourras plus la gagner ni y revenir.',
  resigned: 'Tu as abandonné.',
  cancelled: 'Annulé. Rien n’a changé.',
  done: 'C’est fait.',

  hint: (score, kept) =>
    kept ? `${bold(points(score))}, garde ${kept}` : `${bold(points(score))}, ne garde rien`,
  hintKey:
    'Les meilleurs d’abord, reliquat compris. Le premier est sur le plateau ; appuie sur un coup pour le jouer.',
  hintBetterExchange: (swapped) => `Mieux encore : échange ${swapped}.`,
  hintExchange: (swapped) => `Je ne trouve aucun coup avec ces lettres. J’échangerais ${swapped}.`,
  hintPass: 'Je ne trouve aucun coup avec ces lettres. Je passerais.',
});

export const waiting = ({ bold, relativeTime }: Markup): Messages['waiting'] => ({
  nudge: (mention, name) => `${mention}, ${bold(name)} attend ton coup.`,
  offerAway: (name) =>
    `${bold(name)} n’a pas joué depuis un jour. Tu peux noter son absence jusqu’à son retour.`,
  claimLater: (from) => `Sans coup de sa part, tu pourras réclamer la victoire ${relativeTime(from)}.`,
  offerClaim: 'Cela fait trois jours : tu peux aussi réclamer la victoire, comme après un abandon.',
  claimIsVoid: 'Une victoire réclamée ici ne compte pas, car tout le monde n’a pas joué trois tours.',
  claimed: 'Tu as réclamé la victoire.',
  markedAway:
    'Son absence est notée, et le jeu continue. Me revoilà lui reste ouvert tant que personne ne prend sa place.',
  seatIsYours: 'La place est à toi. Cette partie ne compte ni pour ta cote ni pour tes statistiques.',
  welcomeBack: 'Bon retour !',
  abandonVote: (name, mentions) =>
    `${bold(name)} veut arrêter la partie. Il faut encore l’accord de ${list(mentions)}.`,
  abandoned: 'La partie a été arrêtée.',
});
