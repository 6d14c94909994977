import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { takeShortcut } from './app/actions.tsx';
import { App } from './app/app.tsx';
import { connect, useLanguage } from './app/connect.ts';
import { ErrorBoundary } from './features/support/error-boundary.tsx';
import { logFault, logUncaughtFaults } from './features/support/faults.ts';
import { keepFocus } from './ui/keep-focus.ts';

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
void connect();
window.addEventListener('keydown', takeShortcut);
createRoot(document.getElementById('app') as HTMLElement, { onCaughtError: logFault }).render(<InLanguage />);
