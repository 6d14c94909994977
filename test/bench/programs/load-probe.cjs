// Loaded ahead of the CLI. Writes down its peak memory, and the longest time for which its thread was held.
const { writeFileSync } = require('node:fs');
const { monitorEventLoopDelay } = require('node:perf_hooks');

const delays = monitorEventLoopDelay();
delays.enable();
process.on('exit', () => {
  const figures = { mebibytes: process.resourceUsage().maxRSS / 1024, stallMs: delays.max / 1e6 };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(figures));
});
