import { OTHER_COMMANDS } from '../../en/messages/commands.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { commandNames } from './names.js';

export const buttons: Messages['buttons'] = {
  accept: 'Aceptar',
  across: 'Horizontal',
  agree: 'De acuerdo',
  back: 'He vuelto',
  cancel: 'Cancelar',
  challenge: 'Impugnar',
  claimWin: 'Reclamar la victoria',
  computerStandsIn: 'Que juegue el ordenador',
  confirm: 'Confirmar',
  down: 'Vertical',
  earlierTurns: 'Turnos anteriores',
  exchange: 'Cambiar',
  hint: 'Pista',
  inBrowser: 'Abrir en el navegador',
  inDiscord: 'Abrir en Discord',
  join: 'Unirse',
  laterTurns: 'Turnos siguientes',
  leave: 'Salir',
  nudge: 'Avisar',
  openBoard: 'Abrir tablero',
  pass: 'Pasar',
  play: 'Jugar',
  rack: 'Atril',
  rematch: 'Revancha',
  share: 'Compartir',
  shuffle: 'Mezclar',
  skipTurns: 'Saltar sus turnos',
  start: 'Empezar',
  takeSeat: 'Ocupar este puesto',
  takeSeatOf: (name) => `Ocupar este puesto (${name})`,
  thread: 'Empezar en un hilo',
  tryAgain: 'Reintentar',
};

export const help = ({ bold, code }: Markup): string =>
  [
    `${bold('Empieza')} con ${code('/nueva-partida')}: tus amigos pulsan Unirse, o elige un nivel en ${code('ordenador')}.`,
    `${bold('Atril')} muestra tus fichas, solo a ti.`,
    `${bold('Jugar')} solo pide una palabra, con las letras ya colocadas. Mira dónde cabe y pulsa Confirmar.`,
    `${bold('Más rápido')}: ${code('/jugar 8H SOL')} va en horizontal desde H8, y ${code('/jugar H8 SOL')} en vertical.`,
    `${bold('Los comodines')} (?) suplen la letra que te falte, o di cuál: ${code('[S]OL')}.`,
    `${bold('¿Sin ideas?')} Cambiar, Pasar o Pista. Una jugada rechazada no cuesta nada.`,
    `${bold('¿Esperando?')} Avisar. Tras un día, ofrece seguir sin esa persona.`,
    `${bold('Para todos')}: ${code('/reto')} es el reto del día, y en ${code('/duplicada')} todos juegan con las mismas fichas.`,
    `${bold('También')}: ${OTHER_COMMANDS.map((name) => code(`/${commandNames[name]}`)).join(' ')}`,
  ].join('\n');
