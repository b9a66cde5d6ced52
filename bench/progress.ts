const STEPS_IN_A_LOG = 10;

/** Shows how far a long job is on standard error: in place on a terminal, and now and then in a log. */
export function progress(label: string, total: number): (done: number) => void {
  const started = performance.now();
  const steps = process.stderr.isTTY ? 100 : STEPS_IN_A_LOG;
  let shownStep = 0;
  return (done) => {
    const step = Math.floor((done / total) * steps);
    if (step === shownStep) return;
    shownStep = step;
    const secondsLeft = Math.round((((performance.now() - started) / done) * (total - done)) / 1000);
    const line = `${label}: ${done} of ${total}, ${secondsLeft} s left`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${done < total ? line : ''}` : `${line}\n`);
  };
}
