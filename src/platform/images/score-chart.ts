import type { Seat } from '../../core/rules/game.js';
import type { Colour } from './palette.js';
import { createPen, css, fillBox, type Pen, write } from './pen.js';
import { BACKGROUND, COORDINATE, PLAIN_SQUARE } from './theme.js';

// They differ in lightness as well as hue, and each line also ends in its seat's number.
const SEAT_COLOURS: readonly Colour[] = [0x5db4f0, 0xf4900c, 0xf2f3f5, 0xa471d9];
const SEAT_SQUARES = ['🟦', '🟧', '⬜', '🟪'];

const WIDTH = 1080;
const HEIGHT = 720;
const PLOT = { left: 112, right: 850, top: 56, bottom: 590 };
const LABEL_SIZE = 34;
const BADGE_RADIUS = 26;
const BADGE_PITCH = 2 * BADGE_RADIUS + 8;
const MOST_TICKS = 6;

type Point = readonly [x: number, y: number];

/** The emoji that has the colour of a seat's line. */
export const squareOf = (seat: Seat): string => SEAT_SQUARES[seat] ?? '';

/** A line for each seat, through its total at the start and after each of its turns, as a PNG. */
export function scoreChart(series: number[][], axisLabel: string): Promise<Buffer> {
  const pen = createPen(WIDTH, HEIGHT);
  fillBox(pen, BACKGROUND, [0, 0, WIDTH, HEIGHT]);

  const turns = Math.max(1, ...series.map(({ length }) => length - 1));
  const low = Math.min(0, ...series.flat());
  const high = Math.max(10, ...series.flat());
  const xOf = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const yOf = (total: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low);

  for (const total of ticks(low, high)) {
    fillBox(pen, PLAIN_SQUARE, [PLOT.left, yOf(total) - 1.5, PLOT.right - PLOT.left, 3]);
    write(pen, String(total), LABEL_SIZE, COORDINATE, PLOT.left / 2, yOf(total));
  }
  for (const turn of ticks(0, turns))
    write(pen, String(turn), LABEL_SIZE, COORDINATE, xOf(turn), PLOT.bottom + 42);
  write(pen, axisLabel, 28, COORDINATE, xOf(turns / 2), HEIGHT - 38);

  series.forEach((totals, seat) =>
    drawLine(
      pen,
      seat,
      totals.map((total, turn) => [xOf(turn), yOf(total)]),
    ),
  );
  series.forEach((totals, seat) =>
    drawDisc(pen, seat, [xOf(totals.length - 1), yOf(totals.at(-1) ?? 0)], 11),
  );
  drawBadges(
    pen,
    series.map((totals) => totals.at(-1) ?? 0),
    yOf,
  );
  return pen.canvas.encode('png');
}

/** Round numbers from `low` to `high`, few enough to read on a phone. */
export function ticks(low: number, high: number): number[] {
  const least = Math.max(1, (high - low) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(least));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / gap);
  return Array.from({ length: Math.floor(high / gap) - first + 1 }, (_, index) => (first + index) * gap);
}

export const colourOf = (seat: Seat): Colour => SEAT_COLOURS[seat] ?? COORDINATE;

function drawLine(pen: Pen, seat: Seat, points: Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(...point);
  pen.lineJoin = pen.lineCap = 'round';
  // A dark edge keeps lines apart where they cross.
  for (const [colour, width] of [
    [BACKGROUND, 14],
    [colourOf(seat), 8],
  ] as const) {
    pen.strokeStyle = css(colour);
    pen.lineWidth = width;
    pen.stroke();
  }
}

/** Each seat's number and final score, as level with its line as the others leave room for. */
function drawBadges(pen: Pen, finals: number[], yOf: (total: number) => number): void {
  const ranking = [...finals.entries()].sort(([, a], [, b]) => b - a);
  let y = -Infinity;
  for (const [place, [seat, total]] of ranking.entries()) {
    const lowest = PLOT.bottom - (ranking.length - 1 - place) * BADGE_PITCH;
    y = Math.min(Math.max(yOf(total), y + BADGE_PITCH), lowest);
    drawDisc(pen, seat, [PLOT.right + 54, y], BADGE_RADIUS);
    write(pen, String(seat + 1), LABEL_SIZE, BACKGROUND, PLOT.right + 54, y);
    write(pen, String(total), 46, colourOf(seat), PLOT.right + 146, y, 112);
  }
}

function drawDisc(pen: Pen, seat: Seat, [x, y]: Point, radius: number): void {
  fillBox(pen, colourOf(seat), [x - radius, y - radius, 2 * radius, 2 * radius], radius);
}
