#!/usr/bin/env node
// Loads the CLI's chunks with the bytecode that the build made for them. V8 ignores bytecode from another version.
const { readFileSync } = require('node:fs');
const { wrap } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const filename = join(__dirname, name);
    const chunk = { exports: {} };
    chunks.set(name, chunk);
    const cachedData = readFileSync(`${filename}.bytecode`);
    const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
    script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunks.get(name).exports;
}

load('./cli.cjs');
