/** By nearest rank, so 50 is the median and 100 the greatest. */
export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((rank / 100) * values.length) - 1] ?? NaN;
}

/** Prints a figure, and whether it meets its aim. */
export function show(
  label: string,
  value: number,
  unit: string,
  aim?: { most: number } | { least: number },
): void {
  const figure = `  ${label}: ${value.toFixed(value < 100 && !Number.isInteger(value) ? 1 : 0)} ${unit}`;
  if (!aim) return console.log(figure);
  const [limit, isMet] = 'most' in aim ? [aim.most, value <= aim.most] : [aim.least, value >= aim.least];
  console.log(`${figure} (aim ${limit}${isMet ? '' : ', MISSED'})`);
}
