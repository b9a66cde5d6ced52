// The values that a game's settings and events can take.

export const LEVELS = ['beginner', 'casual', 'strong', 'expert', 'champion'] as const;
export type Level = (typeof LEVELS)[number];

export const BOARD_STYLES = ['image', 'text'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

export const RULE_SETS = ['casual', 'double', 'five-point'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const LENGTHS = ['full', 'short'] as const;
export type Length = (typeof LENGTHS)[number];

export const TIMER_KINDS = ['turn', 'clock'] as const;

/** How a turn was taken, if not by the player alone. */
export const VIAS = ['hint', 'stand-in', 'timer', 'claim'] as const;
export type Via = (typeof VIAS)[number];

/** What takes the turns of a seat that is away. */
export const STAND_INS = ['pass', 'computer'] as const;
export type StandIn = (typeof STAND_INS)[number];

/** The options of a new game that a server has defaults for. */
export const SERVER_DEFAULTS = ['board', 'rules', 'language', 'list'] as const;
