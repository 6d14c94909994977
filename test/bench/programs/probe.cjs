// Loaded ahead of the app and of the empty window alike. A debugger, which Playwright needs, would slow and swell both.
const { app } = require('electron');

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(process.env.PROBE_SCRIPT);
    console.log('probe done');
  });
});
