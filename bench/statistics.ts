export const meanOf = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of independent samples, and its standard error. */
export function estimateOf(samples: number[]): { mean: number; error: number } {
  const mean = meanOf(samples);
  return {
    mean,
    error: Math.sqrt(meanOf(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1)),
  };
}
