// What a game is made of, as stored. The other rules import only the types, so they run without zod.
import { z } from 'zod';
import { LANGUAGES, type TileSet } from '../tilesets/tile-set.js';
import { DIRECTIONS } from './board.js';
import {
  BOARD_STYLES,
  LENGTHS,
  LEVELS,
  RULE_SETS,
  SERVER_DEFAULTS,
  STAND_INS,
  TIMER_KINDS,
  VIAS,
} from './choices.js';

const count = z.int().nonnegative();
const seat = count;

/** Up to a rackful. A tile is one capital letter, or `?` for a blank. */
export const tiles = z.string().regex(/^[\p{Lu}?]{0,7}$/u);

export const placement = z.object({ square: count, direction: z.enum(DIRECTIONS), letters: z.string() });

const human = z.object({ id: z.string(), name: z.string() });
const computer = z.object({ level: z.enum(LEVELS), name: z.string() });
const players = z.array(z.union([human, computer]));

const timer = z.object({
  /** So many minutes for each turn, or for each player's whole game. */
  kind: z.enum(TIMER_KINDS),
  minutes: count,
});

const settings = z.object({
  language: z.enum(LANGUAGES),
  /** The name of the word list that the game was started with. */
  wordList: z.string(),
  /** That list's id, by which it is served to the end. Games from before release 3 have none. */
  wordListId: z.string().optional(),
  /** The game starts when this many are seated; without it, when the host says so. */
  seats: count.optional(),
  board: z.enum(BOARD_STYLES),
  /** Without it, hints are for a lone human. */
  hints: z.boolean().optional(),
  timer: timer.optional(),
  /** Casual without it. */
  rules: z.enum(RULE_SETS).optional(),
  /** Full without it. */
  length: z.enum(LENGTHS).optional(),
  /** Offensive words are refused. */
  familyFriendly: z.boolean().optional(),
  /** The board is shown with its rows lettered and its columns numbered. */
  transposed: z.boolean().optional(),
  /** What the host left to the server's settings. A rematch reads those again. */
  fromServer: z.array(z.enum(SERVER_DEFAULTS)).optional(),
});

const dated = z.object({ at: z.number(), via: z.enum(VIAS).optional() });
/** `seat` is who asked. It is `unopposed` if there was no other person to ask. */
const granted = dated.extend({ seat, unopposed: z.boolean().optional() });
const event = z.discriminatedUnion('type', [
  dated.extend({ type: z.literal('start') }),
  dated.extend({
    type: z.literal('play'),
    seat,
    placement,
    /** The main word, then the cross-words. Lower case is a blank. */
    words: z.array(z.string()),
    score: z.int(),
    /** Under challenge rules: it took the last tiles, and ends the game once it is accepted. */
    out: z.boolean().optional(),
  }),
  dated.extend({ type: z.literal('exchange'), seat, count }),
  dated.extend({ type: z.literal('pass'), seat }),
  dated.extend({ type: z.literal('resign'), seat }),
  dated.extend({ type: z.literal('away'), seat, standIn: z.enum(STAND_INS) }),
  dated.extend({ type: z.literal('back'), seat }),
  dated.extend({
    type: z.literal('takeover'),
    seat,
    /** Who had the seat until now. A game's `players` are always the latest. */
    former: human,
  }),
  dated.extend({
    type: z.literal('challenge'),
    /** The challenger. */
    seat,
    /** The play was a phony, and is withdrawn. */
    upheld: z.boolean(),
    /** What a failed challenge gives the challenged player. With none, it costs the challenger the turn. */
    bonus: count,
  }),
  dated.extend({ type: z.literal('accept'), seat }),
  dated.extend({
    type: z.literal('request'),
    seat,
    /** The words to allow. Without them, it asks for a takeback. */
    words: z.array(z.string()).optional(),
  }),
  dated.extend({ type: z.literal('agree'), seat }),
  dated.extend({ type: z.literal('refuse'), seat }),
  granted.extend({
    type: z.literal('takeback'),
    /** The index of the turn that is undone, along with any computer's turns since. */
    from: count,
  }),
  granted.extend({ type: z.literal('allow'), words: z.array(z.string()) }),
  dated.extend({ type: z.literal('warning'), seat }),
  dated.extend({
    type: z.literal('pause'),
    /** How far downtime moved the deadline or the idle period. It is negative if the system clock was set back. */
    duration: z.number(),
  }),
  dated.extend({
    type: z.literal('end'),
    reason: z.enum(['out', 'stalemate', 'resignation', 'abandoned']),
    racks: z.array(tiles),
    /** What the racks add to each score, or take from it. */
    adjustments: z.array(z.int()),
    /** Likewise for the clock. */
    overtime: z.array(z.int()).optional(),
    /** Several in a draw; none if the game was given up. */
    winners: z.array(seat),
  }),
]);

const logEntry = z.object({
  event,
  /** The request behind it, so that a repeated one acts once. */
  requestId: z.string(),
  /** The actor's rack just before. */
  rack: tiles.optional(),
  exchanged: tiles.optional(),
});

export const game = z.object({
  id: z.string(),
  settings,
  players,
  /** A resigned seat keeps its tiles only if they were set aside. */
  racks: z.array(tiles),
  log: z.array(logEntry),
  /** The player to move has seen a hint this turn. */
  hinted: z.boolean().optional(),
  /** By seat, the tiles that a takeback returned to the bag. That seat draws them again before any others. */
  reserved: z.array(z.string()).optional(),
});

export const lobby = z.object({
  id: z.string(),
  settings,
  /** Humans come first, and the first is the host. A lobby with no human is closed. */
  players,
  /** The ids of those whose seats are waiting for them. */
  invited: z.array(z.string()),
  /** The ids of those who declined, and the number of the change in which the last of them did. */
  declined: z.object({ userIds: z.array(z.string()), change: count }).optional(),
  changes: count,
  changedAt: z.number(),
});

export type Human = z.infer<typeof human>;
export type Computer = z.infer<typeof computer>;
export type Timer = z.infer<typeof timer>;
export type Settings = z.infer<typeof settings>;
/** What everyone at the table saw happen, and when. */
export type Event = z.infer<typeof event>;
export type LogEntry = z.infer<typeof logEntry>;
export type StoredGame = z.infer<typeof game>;
/** A whole game, as plain JSON. Board, scores, turn and bag all follow from it. Its tile set follows from its settings, so is not stored. */
export type Game = StoredGame & { tileSet: TileSet };
export type Lobby = z.infer<typeof lobby>;
