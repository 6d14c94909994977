import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { takeShortcut } from './app/actions.tsx';
import { App } from './app/app.tsx';
import { connect, useLanguage } from './app/connect.ts';
import { ErrorBoundary } from './features/support/error-boundary.tsx';
import { logFault, logUncaughtFaults } from './features/support/faults.ts';
import { keepFocus } from './ui/keep-focus.ts';

/** The first frame waits this long for the servers and the language, so as not to be drawn twice. */
const FIRST_FRAME_MS = 100;

/** No part listens for the language, so a new one draws them all anew. */
function InLanguage(): ReactNode {
  return (
    <ErrorBoundary key={useLanguage()}>
      <App />
    </ErrorBoundary>
  );
}

logUncaughtFaults();
keepFocus();
window.addEventListener('keydown', takeShortcut);
const root = createRoot(document.getElementById('app') as HTMLElement, { onCaughtError: logFault });
const overdue = new Promise((resolve) => setTimeout(resolve, FIRST_FRAME_MS));
void Promise.race([connect(), overdue]).finally(() => root.render(<InLanguage />));
