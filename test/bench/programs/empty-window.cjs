// The floor of the window's measures.
const { app, BrowserWindow } = require('electron');

app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 740 }).loadURL('data:text/html,'));
