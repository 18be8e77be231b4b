// Records what an agent's hooks send, and those lines of its transcript that tell of turns and calls.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const ABOUT_TURNS =
  /"type":"(call-started|declined-call|turn_context|task_\w+|turn_aborted|CommandExecution|function_call_output|info|error)"/;
/** The agents' own prompts and rules are theirs, and nothing reads them. */
const LEFT_OUT =
  /^(llm_request|scratchpad_dir|returnDisplay|permission_(suggestions|profile)|\w*sandbox_policy|collaboration_mode)$/;
const LONGEST_TEXT = 120;

const linesOf = (file) => (file && existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []);

export function startRecorder(root) {
  const log = `${root}/hooks.log`;
  const entries = [];
  let transcript;
  const read = { hooks: 0, lines: 0 };

  function look() {
    for (const line of linesOf(log).slice(read.hooks)) {
      read.hooks++;
      const hook = JSON.parse(line.slice(line.indexOf(' ')));
      transcript ||= hook.transcript_path;
      entries.push({ at: Number.parseInt(line, 10), hook });
    }
    for (const line of linesOf(transcript).slice(read.lines)) {
      read.lines++;
      if (ABOUT_TURNS.test(line)) entries.push({ at: Date.now(), line: JSON.parse(line) });
    }
  }

  function shorten(key, value) {
    if (LEFT_OUT.test(key)) return undefined;
    if (typeof value !== 'string') return value;
    const text = value.replaceAll(root, '/ROOT').replaceAll(root.replaceAll('/', '-'), '-ROOT');
    return key.endsWith('_path') ? text : text.slice(0, LONGEST_TEXT);
  }

  setInterval(look, 100).unref();
  return {
    command: `payload=$(cat); printf '%s %s\\n' "$(date +%s%3N)" "$payload" | flock ${log} tee -a ${log} >/dev/null`,
    note(entry) {
      look();
      entries.push({ at: Date.now(), ...entry });
    },
    save(file) {
      const inOrder = entries.toSorted((a, b) => a.at - b.at);
      writeFileSync(file, inOrder.map((entry) => `${JSON.stringify(entry, shorten)}\n`).join(''));
    },
  };
}
