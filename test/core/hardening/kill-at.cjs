// Preloaded into the CLI: it is killed just before its KILL_AT-th step of writing an edit.
const fs = require('node:fs');

let steps = 0;
for (const name of ['writeFileSync', 'renameSync', 'unlinkSync']) {
  const step = fs[name];
  fs[name] = (path, ...rest) => {
    if (/\.codex.*\.patchbay$|pending/.test(path) && ++steps === Number(process.env.KILL_AT))
      process.kill(process.pid, 'SIGKILL');
    return step(path, ...rest);
  };
}
