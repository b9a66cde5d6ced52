import type { JSX } from 'preact';

/** Outlines on a grid of 24. */
const PATHS = {
  arrow: 'M5 12h14M13 6l6 6-6 6',
  bag: 'M9 7 7.5 3h9L15 7c3.5 2.5 5 6 5 9 0 3.5-2.5 5-8 5s-8-1.5-8-5c0-3 1.5-6.5 5-9h6',
  challenge: 'M6 21V4h12l-3 4.5 3 4.5H6',
  close: 'M6 6l12 12M18 6 6 18',
  exchange: 'M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4',
  hint: 'M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
  menu: 'M4 7h16M4 12h16M4 17h16',
  nudge: 'M10 21h4M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4z',
  pass: 'M6 6l9 6-9 6zM19 6v12',
  recall: 'M12 4v11M7 10l5 5 5-5M4 16v4h16v-4',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.3-5.6-3.3-5.6 3.3 1.4-6.3L3 9.6 9.3 9z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
