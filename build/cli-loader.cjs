#!/usr/bin/env node
// Loads the CLI's chunks with the bytecode that the build made for them, if this is the Node that made it.
const { existsSync, readFileSync, statSync } = require('node:fs');
const { wrap } = require('node:module');
const { join } = require('node:path');
const { Script } = require('node:vm');

const bytecode = join(__dirname, 'bytecode', `${process.version}-${statSync(process.execPath).size}`);
const chunks = new Map();

function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!chunks.has(name)) {
    const filename = join(__dirname, name);
    const chunk = { exports: {} };
    chunks.set(name, chunk);
    const cachedData = readFileSync(join(bytecode, name));
    const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
    script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  }
  return chunks.get(name).exports;
}

(existsSync(bytecode) ? load : require)('./cli.cjs');
