import { playerNamer } from '../player-name.js';
import { choiceNames } from './names.js';

export const playerName = playerNamer('Ordenador', choiceNames);
