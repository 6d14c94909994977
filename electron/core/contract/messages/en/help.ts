export const help = {
  'help.group.servers': 'Servers',
  'help.overview': 'Overview',
  'help.overview.text':
    'A server is a program or an address that gives Codex tools. The Overview lists first what needs you, then what is worth doing, with one button each. You can dismiss advice that you do not want.',
  'help.add': 'Adding',
  'help.add.text':
    'Press “Add server” and paste whatever the server’s instructions show: a command, an address, JSON or TOML. Patchbay asks for what is missing and tries the server before saving. The same dialog takes servers from your other apps and from the MCP Registry.',
  'help.check': 'Checking',
  'help.check.text':
    '“Check all” starts each server as Codex would, and says whether Codex will start. Codex carries on without a server that fails, unless it is required. A server that fails shows its cause and the next step, and its Log has all that it printed.',
  'help.doctor': 'Doctor',
  'help.doctor.text':
    'One mistake in `config.toml` stops all of Codex. Doctor finds each one, shows the fix before saving it, and can bring back the last version that worked. Open it from the Overview.',
  'help.start': 'Faster starts',
  'help.start.text':
    'A new Codex waits for every server. One that starts instantly gives Codex its tools at once, and runs only from the first call. A shared one keeps one process for all threads, which all see the same state. Choose in the server’s Settings.',

  'help.group.tools': 'Tools',
  'help.switches': 'Switches',
  'help.switches.text':
    'A server that is off keeps its settings and is not started. A tool that is off is hidden from the model. The menu above a server’s tools decides whether tools that it adds later start on or stay off.',
  'help.approvals': 'Approval',
  'help.approvals.text':
    'Whether Codex asks you before it runs a tool. “Auto” asks unless the server says that the tool is harmless, and “Ask before writing” unless it says that the tool only reads. Nothing checks what a server says, so choose “Always ask” when in doubt.',
  'help.limits': 'Limits',
  'help.limits.text':
    'How many tokens of a result reach the model. Codex allows 20% more, then cuts out the middle. On Codex’s default model a limit has no effect until you make it work, which adds tokens to every thread. Patchbay shows how many first.',
  'help.test': 'Test calls',
  'help.test.text':
    '“Test” calls a tool with your input, and shows the result and what the model would get of it. The call is real, and can change things. A server’s resources, prompts and instructions are under Offers.',
  'help.activity': 'Activity',
  'help.activity.text':
    'Which tools Codex called, how often they failed and how large their results were, from Codex’s own records on this computer. Its Context tab shows how many tokens each server’s tool descriptions take.',

  'help.group.safety': 'Safety',
  'help.reach': 'Safety',
  'help.reach.text':
    'A server on this computer can do whatever you can. The Safety page shows for each one what runs without asking, which files and hosts it can reach, and its version.',
  'help.sandbox': 'Sandbox',
  'help.sandbox.text':
    'Codex’s sandbox closes your home folder to a server, apart from the folders that you open, and can cut off or limit its network. Files outside your home folder stay readable. Patchbay tries the server in the sandbox before saving, and says so where it cannot work.',
  'help.updates': 'Updates',
  'help.updates.text':
    'Pin a server’s version so that it cannot change unnoticed. “Look for updates” finds a newer one, and trying it shows what would change before you take it. Patchbay also tells you when a server’s tools have changed.',
  'help.keys': 'Keys',
  'help.keys.text':
    'Keep a server’s keys in your keychain or in Codex’s `.env` file, not in the config. Safety lists them all, and can move or replace one. Codex reads that file only when its background process starts: after a change, close Codex and run `codex app-server daemon restart`.',
  'help.sign-in': 'Sign-ins',
  'help.sign-in.text':
    'A remote server may need you to sign in through the browser. One sign-in serves Patchbay and every Codex on this computer. If the service gives you an access token instead, enter that.',

  'help.group.changes': 'Your changes',
  'help.history': 'History',
  'help.history.text':
    'Patchbay edits Codex’s own `config.toml`, and only the lines that a change needs. The strip under the header says what was saved and whether Codex needs a restart. History lists each change with its diff, and can undo it.',
  'help.projects': 'Projects',
  'help.projects.text':
    'A change applies for all projects, or for the one that you choose in the header. A project’s own config wins over yours once you trust the project, and your administrator’s wins over both. Projects shows every switch in every project, and can share yours with the team.',
  'help.sets': 'Sets',
  'help.sets.text':
    'A set saves the switches of your servers and tools under a name, so that one click brings them back. Written as a profile, it applies only to a Codex started with `codex -p NAME`.',
  'help.elsewhere': 'Tray and terminal',
  'help.elsewhere.text':
    'The tray icon turns servers on and off, and a notification tells you when one fails. The `patchbay` command does the same work in a terminal: start with `patchbay --help`. Export writes your servers for another app or a colleague.',

  'help.group.shortcuts': 'Shortcuts',
  'help.shortcuts.text':
    'Search finds servers, tools and commands by any of their words. Among a server’s tools, Up and Down move between rows and Tab moves within one.',
  'help.support.text':
    'Found a bug? Copy the versions, an outline of your setup and the end of Patchbay’s log into your report. Secrets are masked, and nothing is sent.',
} as const;
