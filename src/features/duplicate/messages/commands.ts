import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  duplicate: {
    es: {
      name: 'duplicada',
      description: 'Empieza una partida para todos, con las mismas fichas',
      options: {
        rounds: ['rondas', 'Cuántos atriles se juegan; 10 por defecto'],
        seconds: ['segundos', 'El tiempo de cada ronda; 90 por defecto'],
        board: ['tablero', 'Mostrar el tablero como imagen o como texto'],
        language: ['idioma', 'El idioma de las fichas y las palabras'],
        list: ['lista', 'La lista de palabras'],
        thread: ['hilo', 'Jugar en un hilo nuevo'],
      },
    },
    fr: {
      name: 'duplicate',
      description: 'Lancer une partie pour tous, avec le même tirage',
      options: {
        rounds: ['coups', 'Le nombre de tirages ; 10 par défaut'],
        seconds: ['secondes', 'Le temps par coup ; 90 par défaut'],
        board: ['plateau', 'Montrer le plateau en image ou en texte'],
        language: ['langue', 'La langue des lettres et des mots'],
        list: ['liste', 'La liste de mots'],
        thread: ['fil', 'Jouer dans un nouveau fil'],
      },
    },
    de: {
      name: 'duplicate',
      description: 'Eine Partie für alle hier starten, mit denselben Steinen',
      options: {
        rounds: ['runden', 'Wie viele Runden; sonst 10'],
        seconds: ['sekunden', 'Die Zeit pro Runde; sonst 90'],
        board: ['brett', 'Das Brett als Bild oder als Text zeigen'],
        language: ['sprache', 'Die Sprache der Steine und Wörter'],
        list: ['liste', 'Die Wortliste'],
        thread: ['thread', 'In einem neuen Thread spielen'],
      },
    },
  },
};
