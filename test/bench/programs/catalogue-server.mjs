// A server that only lists as many tools as its argument says, and is light enough to start 200 times.
import { createInterface } from 'node:readline';

const tools = Array.from({ length: Number(process.argv[2]) }, (_, index) => ({
  name: `tool_${index}`,
  description: `Reads record ${index} of the store and returns it as text, whole or one page at a time.`,
  inputSchema: {
    type: 'object',
    properties: {
      id: { type: 'string', description: 'The record to read' },
      page: { type: 'integer', description: 'The page to return, counted from 1' },
    },
    required: ['id'],
  },
}));

const results = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'catalogue', version: '1' },
  }),
  'tools/list': () => ({ tools }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const result = results[method]?.(params);
  const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}
