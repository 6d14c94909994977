import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { connect } from './store/connect.ts';

void connect();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
