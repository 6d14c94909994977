import type { ErrorInfo } from 'react';
import { client } from '../../store/client.ts';

/** Enters a fault in Patchbay's log, with the components that it happened in if React knows them. */
export function logFault(error: unknown, { componentStack }: ErrorInfo = {}): void {
  const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
  // A failure to log would be logged in turn, without end.
  client.call('support.logFault', { detail: trace + (componentStack ?? '') }).catch(console.error);
}

export function logUncaughtFaults(): void {
  // An event without an error is only the browser's notice that a ResizeObserver needs another frame.
  window.addEventListener('error', ({ error }) => error && logFault(error));
  window.addEventListener('unhandledrejection', ({ reason }) => logFault(reason));
}
