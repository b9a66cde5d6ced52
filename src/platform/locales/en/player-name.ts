import { playerNamer } from '../player-name.js';

export const playerName = playerNamer('Computer');
