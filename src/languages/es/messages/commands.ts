import { DEFAULT_MINUTES } from '../../../rules/deadlines.js';
import { ROUNDS, SECONDS } from '../../../rules/rounds.js';
import type { CommandTranslations } from '../../messages.js';
import { choiceNames, commandNames, optionNames } from './names.js';

const INVITATION = 'Alguien a quien invitar; se le guarda el puesto';
const BOARD = 'Mostrar el tablero como imagen o como texto';
const LANGUAGE = 'El idioma de las fichas y las palabras';
const WORD_LANGUAGE = 'Por defecto, el de la partida de aquí o el del servidor';
const THREAD = 'Jugar en un hilo nuevo';

const descriptions: CommandTranslations['descriptions'] = {
  board: {
    description: 'Mira el tablero, la puntuación y las fichas por salir, en privado',
    options: { style: 'Como imagen, como texto o en la web, con fichas que arrastrar' },
  },
  challenge: { description: 'Impugna la última jugada, con reglas de torneo' },
  check: {
    description: 'Consulta una palabra, en privado',
    options: { word: 'La palabra', language: WORD_LANGUAGE },
  },
  daily: {
    description: 'Juega el reto de hoy, en privado',
    options: {
      word: 'Tu respuesta: una palabra, o una jugada entera como 8H SOL',
      style: 'Como imagen o como texto',
    },
  },
  duplicate: {
    description: 'Empieza una partida para todos, con las mismas fichas',
    options: {
      rounds: `Cuántos atriles se juegan; ${ROUNDS.default} por defecto`,
      seconds: `El tiempo de cada ronda; ${SECONDS.default} por defecto`,
      board: BOARD,
      language: LANGUAGE,
      thread: THREAD,
    },
  },
  endgame: { description: 'Cancela la partida de aquí, o pídeselo a los demás' },
  exchange: {
    description: 'Cambia fichas con la bolsa en vez de jugar',
    options: { tiles: 'Las fichas que devuelves: QVV, ? para un comodín, o all para todas' },
  },
  forget: { description: 'Borra lo que se guarda sobre ti' },
  games: { description: 'Tus partidas en este servidor, primero donde te toca' },
  help: { description: 'Cómo se juega' },
  hint: { description: 'Mira tus mejores jugadas, en privado' },
  history: {
    description: 'Mira las jugadas, y recibe el registro .gcg al terminar la partida',
    options: { game: 'Una de tus partidas terminadas, en vez de la de aquí' },
  },
  leaderboard: {
    description: 'La clasificación y los récords de este servidor',
    options: { of: 'Elo, reto diario o duplicada', period: 'Desde siempre o este mes' },
  },
  newgame: {
    description: 'Abre aquí una partida de Scrabble',
    options: {
      players: 'Puestos, con el tuyo; empieza cuando se llenan',
      player2: INVITATION,
      player3: INVITATION,
      player4: INVITATION,
      board: BOARD,
      computer: 'Juega contra el ordenador, a este nivel',
      hints: 'Permitir pistas; por defecto, solo si juega una persona',
      thread: THREAD,
      timer: 'Limita cada turno, o da a cada jugador un reloj de torneo',
      minutes: `Por turno o en cada reloj; ${DEFAULT_MINUTES} por defecto`,
      rules: 'Informal comprueba cada palabra; las otras permiten faroles e impugnaciones',
      length: 'Una partida corta tiene menos fichas y dura cerca de la mitad',
      language: LANGUAGE,
    },
  },
  pass: { description: 'Pasa tu turno' },
  play: {
    description: 'Coloca una palabra en el tablero',
    options: {
      word: 'Escribe una palabra para ver dónde cabe, o una jugada entera: 8H SOL',
      at: 'La casilla de su primera letra, como H8',
      direction: 'Hacia dónde va',
      preview: 'Verla antes en el tablero, incluso fuera de turno',
    },
  },
  rack: {
    description: 'Mira tus fichas junto al tablero, en privado',
    options: { order: 'Pon primero estas fichas, en este orden' },
  },
  resign: { description: 'Deja la partida; los demás siguen' },
  review: {
    description: 'Mira los turnos que decidieron una partida, y jugadas mejores',
    options: {
      game: 'Una de tus partidas terminadas, en vez de la última de aquí',
      file: 'El registro .gcg de una partida jugada en otro sitio',
    },
  },
  score: {
    description: 'Puntúa cualquier palabra',
    options: {
      word: 'La palabra; [Z] o ? es un comodín',
      'double-letter': 'Fichas que valen el doble: posiciones (1,4) o letras (Z)',
      'triple-letter': 'Fichas que valen el triple: posiciones o letras',
      'word-bonus': 'Multiplica la palabra entera',
      bingo: 'Suma 50 por usar las siete fichas',
      lowercase: 'Qué es una letra minúscula',
      private: 'Mostrar la respuesta solo a ti',
      language: WORD_LANGUAGE,
    },
  },
  settings: {
    description: 'Mira o cambia cómo se juega en este servidor; requiere Gestionar servidor',
    options: {
      board: 'El tablero de una partida nueva, si su anfitrión no elige',
      rules: 'Las reglas de una partida nueva, si su anfitrión no elige',
      thread: 'Dar un hilo a cada partida nueva, si su anfitrión no elige',
      language: 'El idioma de los mensajes públicos, y de una partida nueva si su anfitrión no elige',
      'daily-channel': 'Dónde publicar el reto diario',
      'daily-hour': 'Cuándo publicar el reto diario: una hora UTC, de 0 a 23',
      'games-per-member': 'En cuántas partidas puede estar un miembro a la vez; 0 para no limitar',
      'family-friendly': 'Rechazar palabras ofensivas y no mostrarlas nunca en público',
    },
  },
  stats: {
    description: 'Los resultados de un miembro en este servidor',
    options: { player: 'De quién; por defecto, los tuyos' },
  },
  words: {
    description: 'Busca las palabras de unas letras, con sus ganchos, en privado',
    options: {
      letters: 'Las letras, con ? para un comodín; o 2 para las palabras de dos letras',
      language: 'El idioma de las palabras',
    },
  },
};

/** The commands in Spanish, model-written. Registration needs them, so they load apart from the catalogue. */
export const spanishCommands: CommandTranslations = { commandNames, optionNames, choiceNames, descriptions };
