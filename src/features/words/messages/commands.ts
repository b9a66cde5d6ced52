import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  check: {
    es: {
      name: 'comprobar',
      description: 'Consulta una palabra, en privado',
      options: {
        word: ['palabra', 'La palabra, o varias para juzgarlas juntas'],
        list: ['lista', 'La lista de palabras'],
        language: ['idioma', 'Por defecto, el de la partida de aquí o el del servidor'],
      },
    },
    fr: {
      name: 'vérifier',
      description: 'Vérifier un mot, en privé',
      options: {
        word: ['mot', 'Le mot, ou plusieurs à juger ensemble'],
        list: ['liste', 'La liste de mots'],
        language: ['langue', 'Par défaut, celle de la partie d’ici ou du serveur'],
      },
    },
    de: {
      name: 'prüfen',
      description: 'Ein Wort nachschlagen, nur für dich',
      options: {
        word: ['wort', 'Das Wort, oder mehrere, die zusammen geprüft werden'],
        list: ['liste', 'Die Wortliste'],
        language: ['sprache', 'Sonst die der Partie hier oder des Servers'],
      },
    },
  },
  score: {
    es: {
      name: 'puntuar',
      description: 'Puntúa cualquier palabra',
      options: {
        word: ['palabra', 'La palabra; [Z] o ? es un comodín'],
        'double-letter': ['letra-doble', 'Fichas que valen el doble: posiciones (1,4) o letras (Z)'],
        'triple-letter': ['letra-triple', 'Fichas que valen el triple: posiciones o letras'],
        'word-bonus': ['premio-de-palabra', 'Multiplica la palabra entera'],
        bingo: ['scrabble', 'Suma 50 por usar las siete fichas'],
        lowercase: ['minúsculas', 'Qué es una letra minúscula'],
        private: ['privado', 'Mostrar la respuesta solo a ti'],
        language: ['idioma', 'Por defecto, el de la partida de aquí o el del servidor'],
      },
    },
    fr: {
      name: 'score',
      description: 'Compter les points d’un mot',
      options: {
        word: ['mot', 'Le mot ; [Z] ou ? est un joker'],
        'double-letter': ['lettre-double', 'Lettres qui comptent double : positions (1,4) ou lettres (Z)'],
        'triple-letter': ['lettre-triple', 'Lettres qui comptent triple : positions ou lettres'],
        'word-bonus': ['bonus-de-mot', 'Multiplier le mot entier'],
        bingo: ['scrabble', 'Ajouter 50 pour les sept lettres posées'],
        lowercase: ['minuscules', 'Ce qu’est une minuscule'],
        private: ['privé', 'Ne montrer la réponse qu’à toi'],
        language: ['langue', 'Par défaut, celle de la partie d’ici ou du serveur'],
      },
    },
    de: {
      name: 'punkte',
      description: 'Die Punkte eines Wortes zählen',
      options: {
        word: ['wort', 'Das Wort; [Z] oder ? ist ein Blanko'],
        'double-letter': [
          'buchstabe-doppelt',
          'Steine, die doppelt zählen: Positionen (1,4) oder Buchstaben (Z)',
        ],
        'triple-letter': ['buchstabe-dreifach', 'Steine, die dreifach zählen: Positionen oder Buchstaben'],
        'word-bonus': ['wortprämie', 'Das ganze Wort vervielfachen'],
        bingo: ['bingo', '50 dazu für alle sieben Steine'],
        lowercase: ['kleinbuchstaben', 'Wofür ein Kleinbuchstabe steht'],
        private: ['privat', 'Die Antwort nur dir zeigen'],
        language: ['sprache', 'Sonst die der Partie hier oder des Servers'],
      },
    },
  },
  words: {
    es: {
      name: 'palabras',
      description: 'Busca palabras por sus letras o por un patrón, en privado',
      options: {
        letters: ['letras', 'Las letras, con ? para un comodín; o 2 para las palabras de dos letras'],
        pattern: ['patrón', 'La forma de la palabra: ? es una ficha y * cualquier cantidad, como ?A?E o Q*'],
        language: ['idioma', 'El idioma de las palabras'],
        list: ['lista', 'La lista de palabras'],
      },
    },
    fr: {
      name: 'mots',
      description: 'Trouver des mots par leurs lettres ou par un motif, en privé',
      options: {
        letters: ['lettres', 'Les lettres, avec ? pour un joker ; ou 2 pour les mots de deux lettres'],
        pattern: ['motif', 'La forme du mot : ? est une lettre et * un nombre quelconque, comme ?A?E ou Q*'],
        language: ['langue', 'La langue des mots'],
        list: ['liste', 'La liste de mots'],
      },
    },
    de: {
      name: 'wörter',
      description: 'Wörter nach Buchstaben oder nach einem Muster finden, nur für dich',
      options: {
        letters: [
          'buchstaben',
          'Die Buchstaben, mit ? für einen Blanko; oder 2 für Wörter mit zwei Buchstaben',
        ],
        pattern: ['muster', 'Die Form des Wortes: ? ist ein Stein, * sind beliebig viele, etwa ?A?E oder Q*'],
        language: ['sprache', 'Die Sprache der Wörter'],
        list: ['liste', 'Die Wortliste'],
      },
    },
  },
};
