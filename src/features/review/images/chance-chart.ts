import { createPen, css, fillBox, type Pen, write } from '../../../platform/images/pen.js';
import { colourOf, ticks } from '../../../platform/images/score-chart.js';
import { BACKGROUND, COORDINATE, MARKED_TILE } from '../../../platform/images/theme.js';

const WIDTH = 1080;
const HEIGHT = 600;
const PLOT = { left: 130, right: 1030, top: 96, bottom: 520 };
const LABEL_SIZE = 34;
const BADGE_RADIUS = 28;

const yOf = (share: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * share;

/**
 * A band for each seat, as deep as its chance of winning, as a PNG. `chances` has every seat's at the start and after
 * each turn, and the turns `marked` are numbered above it.
 */
export function chanceChart(chances: number[][], marked: number[]): Promise<Buffer> {
  const pen = createPen(WIDTH, HEIGHT);
  fillBox(pen, BACKGROUND, [0, 0, WIDTH, HEIGHT]);
  const turns = Math.max(1, chances.length - 1, ...marked);
  const xOf = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const seats = [...(chances[0] ?? []).keys()];
  const topOf = (all: number[], seat: number): number =>
    all.slice(0, seat + 1).reduce((sum, chance) => sum + chance, 0);

  for (const seat of seats.toReversed()) {
    pen.beginPath();
    chances.forEach((all, turn) => pen.lineTo(xOf(turn), yOf(topOf(all, seat))));
    pen.lineTo(xOf(chances.length - 1), PLOT.bottom);
    pen.lineTo(PLOT.left, PLOT.bottom);
    pen.closePath();
    pen.fillStyle = css(colourOf(seat));
    pen.fill();
    pen.strokeStyle = css(BACKGROUND);
    pen.lineWidth = 5;
    pen.lineJoin = 'round';
    pen.stroke();
  }
  fillBox(pen, BACKGROUND, [PLOT.left, yOf(0.5) - 1, PLOT.right - PLOT.left, 2]);
  for (const share of [0, 0.5, 1])
    write(pen, `${100 * share}%`, LABEL_SIZE, COORDINATE, PLOT.left / 2, yOf(share));
  for (const turn of ticks(0, turns))
    write(pen, String(turn), LABEL_SIZE, COORDINATE, xOf(turn), PLOT.bottom + 42);

  // Each band bears its seat's number, for those who cannot tell the colours apart.
  const [start = []] = chances;
  for (const seat of seats)
    write(
      pen,
      String(seat + 1),
      46,
      BACKGROUND,
      PLOT.left + 30,
      yOf(topOf(start, seat) - (start[seat] ?? 0) / 2),
    );
  drawMarks(pen, marked, xOf);
  return pen.canvas.encode('png');
}

/** A line through each turn, from a badge that moves aside if another is in its way. */
function drawMarks(pen: Pen, marked: number[], xOf: (turn: number) => number): void {
  const y = PLOT.top / 2 - 4;
  let x = Infinity;
  for (const turn of marked.toSorted((a, b) => b - a)) {
    x = Math.min(xOf(turn), x - 2 * BADGE_RADIUS - 6);
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(xOf(turn), PLOT.top);
    pen.lineTo(xOf(turn), PLOT.bottom);
    pen.strokeStyle = css(0xffffff);
    pen.lineWidth = 4;
    pen.stroke();
    fillBox(
      pen,
      MARKED_TILE.face,
      [x - BADGE_RADIUS, y - BADGE_RADIUS, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS],
      BADGE_RADIUS,
    );
    write(pen, String(turn), LABEL_SIZE, BACKGROUND, x, y, 2 * BADGE_RADIUS - 8);
  }
}
