import { runApp } from './run-app.ts';

process.exitCode = await runApp();
