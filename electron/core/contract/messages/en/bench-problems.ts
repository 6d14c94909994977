export const benchProblems = {
  'call-asks': 'Codex would ask you before it runs {tool}. This call is real, and can change things.',
  'call-refused':
    'Codex would refuse to run {tool}: it needs approval, and the approval policy is “never”. This call is real, and can change things.',
  'call-crashed':
    '{how, select, exited {The server exited with code {code} during the call.} killed {The server was ended by {signal} during the call.} other {The server closed its output during the call.}} Codex would report “Transport closed” and would not restart it.',
  'call-timeout':
    'No answer within {seconds, number} s, which is the server’s tool_timeout_sec. Codex would cancel the call too, however much progress it reports.',
  'reply-lost':
    'The reply was lost, because the server wrote other text on the same line of stdout. Codex would wait {seconds, number} s and report a timeout.',
  'reply-dropped':
    'The server sent a line over {mebibytes} MiB, and no reply after it. Codex would drop the line, wait {seconds, number} s and report a timeout.',
  'reply-too-large':
    'The server sent a line over {mebibytes} MiB. Codex would close the connection for good and report “Transport closed”.',
  'result-invalid': 'The result has no valid {field}. Codex would fail the call with “Unexpected response type”.',
  'input-endless': 'The server still wanted more input after {rounds} rounds. Codex would give up here too.',
  'input-unsupported': 'The server asked for {method}, which Codex does not offer. Codex would fail the call.',
  'visit-needed': 'The server wants you to visit this address first. Call it again afterwards.',
  'task-only':
    'This tool runs only as a task, so Patchbay called it as one. Codex does not, and the server would refuse its call.',
  'result-gone': 'This result is no longer kept. Send the request again.',
} as const;
