import { squareName } from '../../../rules/board.js';
import { BLANK, RACK_SIZE } from '../../../rules/tiles.js';
import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames, permissionName } from './names.js';
import { list, noneOf, plural } from './grammar.js';

export function refusals({ bold, code, escape, relativeTime }: Markup): Messages['refusals'] {
  const example = `${code('8H SOL')} va en horizontal desde la columna H, fila 8, y ${code('H8 SOL')} va en vertical`;

  return {
    'no-word': `Ahí no hay ninguna palabra. Escribe una, con su casilla o sin ella: ${example}.`,
    'only-a-notice': 'Eso era solo un aviso, así que no se jugó nada. Escribe una palabra y elige dónde va.',
    'bad-square': ({ text }) =>
      `${bold(text)} no es una casilla. Las columnas van de la A a la O y las filas del 1 al 15: ${example}.`,
    'two-squares': 'Has puesto dos casillas. Indica solo aquella donde empieza la palabra.',
    'two-directions': 'Has puesto horizontal y vertical. Indica una sola dirección.',
    'several-words': ({ words }) =>
      `Leo ${list(words.map(bold))} como palabras distintas. Escribe una sola, sin espacios: ${example}.`,
    'unnamed-blank': `Indica entre corchetes qué letra es el comodín: ${code('[S]OL')} lo juega como S.`,
    'bad-letters': ({ text }) =>
      `No puedo leer ${bold(text)} como una palabra. Usa solo letras, y ${code('[S]')} para un comodín.`,
    'no-such-letter': ({ letter }) =>
      `No hay ${bold(letter)} entre las fichas de este idioma, y un comodín no puede sustituirla. Prueba una palabra sin ella.`,
    'no-word-list': ({ language }) =>
      `No tengo lista de palabras en ${choiceNames[language]}. Quien gestione este bot puede indicar un archivo en ${code(`WORD_LIST_${language.toUpperCase()}`)}.${language === 'de' ? ' Hay una libre en https://github.com/enz/german-wordlist' : ''}`,
    'not-one-word': ({ text }) => `No puedo buscar ${bold(text)}. Escribe una sola palabra, solo con letras.`,
    'bad-tiles': ({ text }) =>
      `No puedo leer ${bold(text)} como fichas. Escribe sus letras, como QVV, con ? para un comodín.`,
    'all-or-letters': `Eso pueden ser todas tus fichas, o solo A, L y L. Escribe ${code('A L L')} para esas tres, o bien cada ficha.`,
    'too-long': ({ limit }) =>
      `Es demasiado largo: el límite es de ${limit} caracteres. Envía solo la palabra y, si quieres, su casilla.`,
    'bad-bonus': ({ text }) =>
      `La palabra no tiene una ficha libre en ${bold(text)}. Indica posiciones desde 1 o letras de la palabra, sin repetir.`,
    'short-bingo': `Un scrabble necesita ${RACK_SIZE} letras o más. Quita esa opción.`,

    'off-board': ({ direction, square }) =>
      `En ${choiceNames[direction]} desde ${squareName(square)}, se sale del tablero. Indica la casilla de su primera letra.`,
    occupied: ({ square, held }) =>
      `En ${squareName(square)} ya hay una ${held}. Escribe la palabra entera, desde la casilla de su primera letra.`,
    gap: ({ square }) =>
      `No hay ficha en ${squareName(square)}. Los puntos y los paréntesis indican fichas ya colocadas; un comodín es ${code('[S]')}.`,
    'nothing-new': 'Eso ya está en el tablero. Añade al menos una ficha de tu atril.',
    'off-centre': 'La primera palabra debe cubrir la casilla central, H8. Prueba a empezarla ahí.',
    'one-letter': 'Una palabra necesita dos letras o más. Escríbela entera, con las letras ya colocadas.',
    detached: 'Eso no toca ninguna ficha. Cruza una palabra del tablero o juega junto a ella.',
    'missing-tiles': ({ tiles }) =>
      `No tienes ${list(tiles.map((tile) => (tile === BLANK ? 'comodín' : tile)))} para eso. Usa las fichas de tu atril.`,
    'split-tile': ({ tile }) =>
      `${bold(tile)} es una sola ficha y no se puede formar con dos. Usa esa ficha, o un comodín: ${code(`[${tile}]`)}.`,
    'not-words': ({ words }) =>
      `La lista de palabras no incluye ${noneOf(words.map(bold))}. Todas las que forma una jugada deben estar en ella: prueba otra palabra u otro sitio.`,

    'no-longer-fits': `La partida ha avanzado, y esa jugada ya se hizo o ya no cabe. No se jugó nada más. ${code('/atril')} muestra el tablero actual.`,
    'fits-nowhere': ({ word, nearest }) => {
      if (nearest?.refused === 'not-words')
        return `${bold(word)} no cabe en ningún sitio. Formaría también ${list(nearest.words.map(bold))}, que la lista no incluye. Prueba otra palabra.`;
      return nearest
        ? `${bold(word)} no cabe en ningún sitio.`
        : `${bold(word)} no cabe en ningún sitio: no hay hueco para unirla a las fichas del tablero. Prueba una más corta, o una que use una letra ya colocada.`;
    },
    offensive:
      'Este servidor es para toda la familia, y eso forma una palabra que puede ofender. Prueba otra palabra u otro sitio.',

    'small-bag': ({ count }) =>
      `Para cambiar hacen falta ${RACK_SIZE} fichas en la bolsa, y hay ${count}. Juega o pasa.`,
    'not-your-turn': ({ name, mayPlan }) =>
      mayPlan
        ? `No es tu turno: le toca a ${bold(name)}. Para ir planeando, envía la palabra sin casilla.`
        : `No es tu turno: le toca a ${bold(name)}. Te mencionaré cuando te toque.`,
    'not-playing': `No estás en esta partida. ${code('/tablero')} la muestra, y ${code('/nueva-partida')} en otro canal abre la tuya.`,
    resigned: `Ya no juegas en esta partida. Puedes seguirla con ${code('/tablero')}.`,
    'game-over': `Esa partida ha terminado. Empieza otra con ${code('/nueva-partida')}.`,
    stale: `La partida ha avanzado desde entonces, así que no se hizo nada. Usa el último tablero, que también ves con ${code('/tablero')}.`,
    'no-hints': `En esta partida no hay pistas. Las hay en una informal abierta con ${code('/nueva-partida pistas:True')}.`,

    'no-challenges': `Esta partida comprueba cada palabra al jugarla, así que no hay nada que impugnar. Mira la opción ${code('reglas')} de ${code('/nueva-partida')}.`,
    'nothing-to-challenge':
      'No hay jugada que impugnar: solo puedes impugnar la última, antes de mover. Juega, cambia o pasa.',
    'verdict-due': `Alguien se ha quedado sin fichas: solo queda ${code('/impugnar')} esa jugada o aceptarla con ${code('/pasar')}.`,
    'no-peeking':
      'Aquí no se consultan palabras durante una partida con reglas de torneo. Pregunta cuando termine.',
    'needs-two': `Las reglas de torneo son para dos jugadores exactamente. Sienta a dos, o abre una partida sin ${code('reglas')}.`,
    'tournament-hints': `Las reglas de torneo no permiten pistas. Quita ${code('pistas')} o juega con reglas informales.`,

    'nobody-to-nudge': 'No hay a quién avisar: este turno se juega solo en un momento.',
    'own-turn': 'Te toca a ti. Pulsa Jugar, o Atril para ver tus fichas.',
    'too-soon': ({ until }) => `Dale un poco más de tiempo. Podrás hacerlo ${relativeTime(until)}.`,
    'timer-running': ({ until }) =>
      `Su tiempo sigue corriendo, y resolverá este turno ${relativeTime(until)}. Hasta entonces solo puedes avisarle.`,
    'not-away': `No figuras como ausente, así que sigue jugando. ${code('/atril')} muestra tus fichas.`,
    away: `Figuras como ausente. Pulsa antes He vuelto, en el tablero o en ${code('/atril')}.`,
    'seat-not-open': `Ese puesto ya no está libre: su jugador ha vuelto o alguien lo ha ocupado. ${code('/tablero')} muestra la partida actual.`,
    'had-a-seat':
      'Ya has tenido un puesto en esta partida, así que no puedes ocupar otro. Déjalo para alguien nuevo.',
    'seat-taken': `Alguien ocupó tu puesto en tu ausencia. Puedes mirar con ${code('/tablero')}.`,
    'others-still-in':
      'Solo se puede reclamar la victoria cuando quedan dos jugadores. Pulsa Avisar para seguir sin esa persona.',

    'no-game': `Aquí no hay ninguna partida. Empieza una con ${code('/nueva-partida')}.`,
    'not-started': `La partida aún no ha empezado. ${code('/tablero')} muestra su sala, donde cualquiera puede unirse y el anfitrión puede pulsar Empezar.`,
    'game-running': `Aquí ya hay una partida. ${code('/tablero')} la muestra, y sus jugadores pueden acabarla con ${code('/terminar')}. O usa otro canal.`,
    'lobby-open': `Aquí ya hay una sala abierta. ${code('/tablero')} la muestra: pulsa Unirse, o pide al anfitrión que la cierre con ${code('/terminar')}.`,
    'lobby-gone': `Esa sala se ha cerrado. ${code('/tablero')} muestra lo que hay ahora aquí.`,
    'lobby-full': `Todos los puestos están ocupados o reservados. Espera a que acabe esta partida, o usa ${code('/nueva-partida')} en otro canal.`,
    'already-joined': 'Ya tienes puesto en esta partida. Espera a que empiece, o pulsa Salir.',
    'not-joined': 'No estás en esta sala. Pulsa Unirse para ocupar un puesto.',
    'not-host': ({ name }) => `Solo puede hacerlo quien abrió la sala, ${bold(name)}. Pídeselo.`,
    'too-few-seats': ({ needed }) =>
      `Esa partida necesita ${needed} puestos, contándote a ti, al ordenador y a los invitados. ${code('jugadores')} admite hasta 4.`,
    'invited-bot': `Un bot no puede jugar. Invita a una persona, o usa la opción ${code('ordenador')}.`,
    'alone-here': `Nadie más puede unirse en un mensaje directo. Juega a solas o con la opción ${code('ordenador')}, o ábrela en un servidor.`,
    'no-threads-here': `Un hilo solo se puede abrir en un canal de texto o de anuncios de un servidor. Quita ${code('hilo')}, o usa uno de esos.`,
    'too-many-threads': `Este servidor tiene tantos hilos activos como permite Discord. Cierra uno, o usa ${code('/nueva-partida')} sin ${code('hilo')}.`,
    'thread-refused': `Discord no ha querido abrir un hilo aquí. Abre uno tú y usa ${code('/nueva-partida')} en él, o quita ${code('hilo')}.`,
    'bot-absent': ({ invite }) =>
      `Este servidor tiene mis comandos pero no a mí, así que no puedo publicar un tablero. Quien lo administre puede añadirme con este enlace: ${invite}`,
    'offer-gone': `Esa oferta ya se usó o ha caducado. ${code('/nueva-partida hilo:True')} abre una partida en un hilo nuevo.`,
    'minutes-without-timer': `${code('minutos')} necesita un límite de tiempo, y ${code('tiempo')} está desactivado. Quita una de las dos opciones.`,
    'missing-permissions': ({ names }) =>
      `No puedo llevar una partida aquí sin ${list(names.map(permissionName).map(bold))}. Pide a un moderador que lo permita, o usa otro canal.`,
    'already-voted': `Ya has pedido terminar la partida. Acabará cuando los demás acepten; con ${code('/rendirse')} puedes irte ya.`,
    'not-yours-to-end': `No estás en esta partida, así que no puedes terminarla. Pide a sus jugadores, o a un moderador que no juegue, que usen ${code('/terminar')}.`,

    'too-many-games': ({ limit }) =>
      `En este servidor cada miembro puede estar en ${plural(limit, 'partida')} a la vez. Termina o deja una; ${code('/partidas')} muestra las tuyas.`,
    'not-a-manager': `Solo quien tenga ${bold('Gestionar servidor')} puede ver o cambiar los ajustes. Pídeselo a alguien que lo tenga.`,
    'bad-daily-channel': ({ names }) =>
      `No puedo publicar en ese canal sin ${list(names.map(permissionName).map(bold))}, así que no cambié nada. Permítelo, o elige otro canal.`,

    'no-puzzle': 'No encuentro ninguna jugada con esta lista de palabras. Avisa a quien gestione este bot.',
    'puzzle-over': `Ese reto ha terminado. ${code('/reto')} muestra el de hoy.`,
    'no-tries-left': 'No te quedan intentos hoy. El próximo reto llega a medianoche UTC.',
    'already-tried': 'Eso ya lo has probado, así que no cuenta. Prueba otra jugada.',
    'nothing-to-share': `Hoy no tienes resultado. Responde antes con ${code('/reto')}.`,
    'already-shared': 'Ya has compartido ese resultado. Podrás volver a compartir tras otro intento.',
    'duplicate-running': `Aquí hay una duplicada en curso. Únete con ${code('/jugar')}.`,
    'no-round': `Aquí no hay ninguna duplicada. ${code('/duplicada')} empieza una.`,
    'round-over': `Esa ronda ha terminado. ${code('/atril')} muestra la que está abierta.`,
    'no-preview': `Una duplicada no tiene ${code('vista-previa')}. Quita esa opción: puedes cambiar tu respuesta hasta que acabe la ronda.`,
    'not-yours-to-stop':
      'Solo su anfitrión o un moderador puede parar una duplicada. Termina sola si nadie responde en dos rondas.',

    'nothing-finished': `Aquí aún no ha terminado ninguna partida. Pregunta cuando acabe una; ${code('/tablero')} muestra lo que hay ahora.`,
    'not-your-game': `Esa no es una de tus partidas terminadas aquí, o ya no se conserva. Elige una de la lista que ofrece ${code('partida')}.`,
    'game-or-file': `Indica ${code('partida')} o ${code('archivo')}, no ambos.`,
    'file-too-big': ({ megabytes }) =>
      `Ese archivo supera el límite de ${megabytes} MB. Envía el registro ${code('.gcg')} de una sola partida.`,
    'file-unavailable': 'No he podido descargar ese archivo de Discord. Adjúntalo de nuevo.',
    'bad-record': ({ cause }) =>
      `No puedo leer ese archivo como un registro ${code('.gcg')}. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Ese registro tiene más de ${limit} turnos, más de los que analizo. Envía el de una sola partida.`,
    'file-gone': `Ya no tengo ese archivo. Envíalo de nuevo con ${code('/análisis')}.`,
    'bad-anagram': ({ letters, blanks }) =>
      `Escribe de 2 a ${letters} letras, con un máximo de ${blanks} comodines (?). O escribe ${code('2')} para las palabras de dos letras.`,
    'no-word-finder': 'Aquí no busco palabras mientras haya una partida sin pistas. Pregunta cuando termine.',
    'open-rack':
      'Esas letras se parecen demasiado al atril de un reto o una ronda de duplicada aún abiertos. Pregunta cuando se cierre.',

    flooding: ({ seconds }) =>
      `Más despacio: son demasiadas peticiones en un minuto. Prueba de nuevo en ${plural(seconds, 'segundo')}.`,
    unknown: `Eso no lo conozco. ${code('/ayuda')} muestra lo que sé hacer.`,
    unreadable:
      'Lo que hay guardado aquí no se puede leer. No lo he tocado: avisa a quien gestione este bot.',
    failure: `Lo siento, algo ha fallado por mi parte y no se ha confirmado. Reinténtalo en breve; si era una jugada, mira antes ${code('/tablero')}, pues quizá se guardó.`,
  };
}
