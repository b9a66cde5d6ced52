import { SECOND } from '../core/rules/durations.js';

/** Aborts when the process is asked to stop. Under npm, one Ctrl-C arrives twice, so the handlers stay. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort());
  // npm passes a signal only to the shell that it started, and some shells then end without passing it on.
  if (['start', 'demo', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) {
    const shell = process.ppid;
    setInterval(() => process.ppid === shell || controller.abort(), SECOND / 4).unref();
  }
  return controller.signal;
}
