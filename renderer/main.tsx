import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { takeShortcut } from './app/actions.tsx';
import { App } from './app/app.tsx';
import { connect, useLanguage } from './app/connect.ts';

/** No part listens for the language, so a new one draws them all anew. */
function InLanguage(): ReactNode {
  return <App key={useLanguage()} />;
}

void connect();
window.addEventListener('keydown', takeShortcut);
createRoot(document.getElementById('app') as HTMLElement).render(<InLanguage />);
