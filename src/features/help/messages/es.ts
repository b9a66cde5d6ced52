import type { Translation } from '../../../platform/locales/catalogue.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const OTHER_COMMANDS =
  '/partidas /recordatorios /deshacer /torneo /tablero /comprobar /palabras /puntuar /historial /análisis /estadísticas /clasificación /rendirse /terminar /ajustes /olvidar';

export const spanish = ({ bold, code }: Markup): Translation<typeof english> => ({
  help: [
    `${bold('Empieza')} con ${code('/nueva-partida')}: en un servidor o un MD, tus amigos pulsan Unirse, o elige un nivel en ${code('ordenador')}.`,
    `${bold('Atril')} muestra tus fichas, solo a ti.`,
    `${bold('Jugar')} solo pide una palabra, con las letras ya colocadas. Mira dónde cabe y pulsa Confirmar.`,
    `${bold('Más rápido')}: ${code('/jugar 8H SOL')} va en horizontal desde H8, y ${code('/jugar H8 SOL')} en vertical. En francés es al revés.`,
    `${bold('Los comodines')} (?) suplen la letra que te falte, o di cuál: ${code('[S]OL')}.`,
    `${bold('¿Sin ideas?')} Cambiar, Pasar o Pista. Una jugada rechazada no cuesta nada.`,
    `${bold('¿Esperando?')} Avisar. Tras un día, ofrece seguir sin esa persona.`,
    `${bold('Para todos')}: ${code('/reto')} es el reto del día, y en ${code('/duplicada')} todos juegan con las mismas fichas.`,
    `${bold('También')}: ${OTHER_COMMANDS.split(' ').map(code).join(' ')}`,
  ].join('\n'),
});
