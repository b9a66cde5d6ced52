import type { Level } from '../../core/rules/choices.js';

/** Gives a way to name players in one locale. A computer's stored name is English, and numbered if it has a twin. */
export const playerNamer =
  (computer: string, levels?: Record<Level, string>) =>
  ({ name, level }: { name: string; level?: Level }): string =>
    level && levels ? `${computer}${/ \d+/.exec(name)?.[0] ?? ''} (${levels[level]})` : name;
