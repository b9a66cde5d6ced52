import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  play: {
    es: {
      name: 'jugar',
      description: 'Coloca una palabra en el tablero',
      options: {
        word: ['palabra', 'Escribe una palabra para ver dónde cabe, o una jugada entera: 8H SOL'],
        at: ['casilla', 'La casilla de su primera letra, como H8'],
        direction: ['dirección', 'Hacia dónde va'],
        preview: ['vista-previa', 'Verla antes en el tablero, incluso fuera de turno'],
      },
    },
    fr: {
      name: 'jouer',
      description: 'Poser un mot sur le plateau',
      options: {
        word: ['mot', 'Tape un mot pour voir où il se place, ou un coup entier : 8H MOT'],
        at: ['case', 'La case de sa première lettre, comme H8'],
        direction: ['sens', 'Dans quel sens il va'],
        preview: ['aperçu', 'Le voir d’abord sur le plateau, même hors de ton tour'],
      },
    },
    de: {
      name: 'legen',
      description: 'Ein Wort aufs Brett legen',
      options: {
        word: ['wort', 'Ein Wort, um zu sehen, wo es passt, oder ein ganzer Zug: 8H TOR'],
        at: ['feld', 'Das Feld des ersten Buchstabens, etwa H8'],
        direction: ['richtung', 'In welche Richtung es läuft'],
        preview: ['vorschau', 'Erst auf dem Brett ansehen, auch wenn du nicht dran bist'],
      },
    },
  },
  pass: {
    es: { name: 'pasar', description: 'Pasa tu turno' },
    fr: { name: 'passer', description: 'Passer ton tour' },
    de: { name: 'passen', description: 'Auf deinen Zug verzichten' },
  },
  exchange: {
    es: {
      name: 'cambiar',
      description: 'Cambia fichas con la bolsa en vez de jugar',
      options: { tiles: ['fichas', 'Las fichas que devuelves: QVV, ? para un comodín, o all para todas'] },
    },
    fr: {
      name: 'échanger',
      description: 'Échanger des lettres avec le sac, au lieu de jouer',
      options: { tiles: ['lettres', 'Les lettres à rendre : QVV, ? pour un joker, ou all pour toutes'] },
    },
    de: {
      name: 'tauschen',
      description: 'Steine mit dem Beutel tauschen, statt zu legen',
      options: { tiles: ['steine', 'Die Steine zum Abgeben: QVV, ? für einen Blanko oder all für alle'] },
    },
  },
  rack: {
    es: {
      name: 'atril',
      description: 'Mira tus fichas junto al tablero, en privado',
      options: { order: ['orden', 'Pon primero estas fichas, en este orden'] },
    },
    fr: {
      name: 'chevalet',
      description: 'Voir tes lettres avec le plateau, en privé',
      options: { order: ['ordre', 'Mettre ces lettres en tête, dans cet ordre'] },
    },
    de: {
      name: 'bank',
      description: 'Deine Steine neben dem Brett ansehen, nur für dich',
      options: { order: ['reihenfolge', 'Diese Steine zuerst, in dieser Reihenfolge'] },
    },
  },
  board: {
    es: {
      name: 'tablero',
      description: 'Mira el tablero, la puntuación y las fichas por salir, en privado',
      options: { style: ['estilo', 'Como imagen, como texto o en la web, con fichas que arrastrar'] },
    },
    fr: {
      name: 'plateau',
      description: 'Voir le plateau, les scores et les lettres restantes, en privé',
      options: { style: ['style', 'En image, en texte, ou sur le web avec des lettres à glisser'] },
    },
    de: {
      name: 'brett',
      description: 'Brett, Punkte und verdeckte Steine ansehen, nur für dich',
      options: { style: ['ansicht', 'Als Bild, als Text oder im Web mit Steinen zum Ziehen'] },
    },
  },
  resign: {
    es: { name: 'rendirse', description: 'Deja la partida; los demás siguen' },
    fr: { name: 'abandonner', description: 'Quitter la partie ; les autres continuent' },
    de: { name: 'aufgeben', description: 'Die Partie verlassen; die anderen spielen weiter' },
  },
  hint: {
    es: { name: 'pista', description: 'Mira tus mejores jugadas, en privado' },
    fr: { name: 'indice', description: 'Voir tes meilleurs coups, en privé' },
    de: { name: 'tipp', description: 'Deine besten Züge ansehen, nur für dich' },
  },
  challenge: {
    es: { name: 'impugnar', description: 'Impugna la última jugada, si las reglas lo permiten' },
    fr: { name: 'contester', description: 'Contester le dernier coup, si les règles le permettent' },
    de: { name: 'anzweifeln', description: 'Den letzten Zug anzweifeln, wenn die Regeln es erlauben' },
  },
};
