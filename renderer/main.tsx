import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { connect } from './store/connect.ts';
import { useLanguage } from './store/language.ts';
import { takeShortcut } from './store/shortcuts.ts';

/** No part listens for the language, so a new one draws them all anew. */
function InLanguage(): ReactNode {
  return <App key={useLanguage()} />;
}

void connect();
window.addEventListener('keydown', takeShortcut);
createRoot(document.getElementById('app') as HTMLElement).render(<InLanguage />);
