import { check, checkObject, checkOneOf } from '../../../check';
import type { PoseVariant } from '../../../ports/pose';
import { isBusy, STATUSES, type Status } from '../../../vocabulary';
import type { StatusPose } from './signal';

/** The status or variant for each tool, by name. Where it gives none, the words of the name decide. */
export type ToolStatuses =
  | Readonly<Record<string, Status | PoseVariant<Status>>>
  | ((name: string) => Status | PoseVariant<Status> | null | undefined);

const ASKS = /\b(ask|request) (the |for )?(user|human|confirmation|approval|permission|clarification|followup)\b|^ask$/;
const SEARCHES = /^((web|file)?search|find|grep|glob|lookup)$/;
const READS = /^(read|fetch|ls|cat|browse|scrape|download)$/;
const WRITES = /^(write|edit|editor|create|update|save|patch|append|insert|replace)$/;
const CHANGES =
  /^(delete|remove|rm|drop|clear|destroy|purge|erase|wipe|reset|archive|restore|move|rename|add|set|put|post|push|pop|send|submit|publish|share|upload|mark|merge|close|cancel|kill|stop|run|exec|execute|install|apply|modify|sort|rebuild|reindex|enable|disable|toggle)$/;

/** `list`, `view`, `query` and `open` are as often the thing that a tool changes, so they count only as the verb. */
function byOpeningWords(phrase: string): Status | undefined {
  if (/^query\b/.test(phrase)) return 'searching';
  if (/^(list|view)\b|^open( (file|url|link|page|document)\b|$)/.test(phrase)) return 'reading';
}

/** Whole words only, so `spreadsheet` does not read. A name that also speaks of a change never reads or searches. */
function guess(name: string): Status {
  // What comes before a double underscore, a dot, a slash or a colon is the name of the tool's server.
  const ownName = name.slice(0, 200).replace(/^.*(__|[./:])(?=[a-z])/i, '');
  const words = (ownName.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
  const phrase = words.join(' ').replace(/^mcp /, '');
  if (ASKS.test(phrase)) return 'waiting';
  const verb = words.find((word) => [SEARCHES, READS, WRITES, CHANGES].some((verbs) => verbs.test(word))) ?? '';
  if (WRITES.test(verb)) return 'writing';
  if (words.some((word) => WRITES.test(word) || CHANGES.test(word))) return 'working';
  return byOpeningWords(phrase) ?? (SEARCHES.test(verb) ? 'searching' : verb ? 'reading' : 'working');
}

export const statusOfPose = (pose: StatusPose): Status => (typeof pose === 'string' ? pose : pose.extends);

/** The pet checks a variant's traits when it is shown. */
export function checkWorkPose(name: string, pose: StatusPose): void {
  const isVariant = typeof pose === 'object' && pose !== null;
  if (isVariant) check(typeof pose.name === 'string', `${name}.name`, 'a string', pose.name);
  checkOneOf(isVariant ? `${name}.extends` : name, isVariant ? pose.extends : pose, STATUSES.filter(isBusy));
}

/** What to show for a tool: the app's choice, else what its protocol knows, else a guess from its name. */
export type PoseOfTool = (name: string, known?: StatusPose) => StatusPose;

export function readTools(tools: ToolStatuses = {}): PoseOfTool {
  if (typeof tools === 'function') {
    return (name, known) => {
      const pose = tools(name) ?? known ?? guess(name);
      checkWorkPose('the result of options.tools', pose);
      return pose;
    };
  }
  checkObject('options.tools', tools);
  const given = new Map(Object.entries(tools));
  for (const [name, pose] of given) checkWorkPose(`options.tools.${name}`, pose);
  return (name, known) => given.get(name) ?? known ?? guess(name);
}
