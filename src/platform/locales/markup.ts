/** How a front end styles text. The catalogues use it, so that they know no chat's markdown. */
export interface Markup {
  /** Makes someone's text safe to show. */
  escape: (text: string) => string;
  /** Makes text safe, and emphasises it. */
  bold: (text: string) => string;
  /** Something to type. */
  code: (text: string) => string;
  /** A moment as the reader's "in 5 minutes". */
  relativeTime: (time: number) => string;
}

/** For a terminal, a label or anything else that shows text as it is. */
export const PLAIN: Markup = {
  escape: String,
  bold: String,
  code: String,
  relativeTime: (time) => new Date(time).toISOString(),
};

/** Joins the sentences that are there. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
