import { checkObject, checkOneOf } from '../../../check';
import { isBusy, STATUSES, type Status } from '../../../vocabulary';

/** The status for each tool, by name. Where it gives none, the words of the name decide. */
export type ToolStatuses = Readonly<Record<string, Status>> | ((name: string) => Status | null | undefined);

const VERBS: [Status, RegExp][] = [
  ['searching', /^((web|file)?search|find|grep|glob|query|lookup)$/],
  ['reading', /^(read|fetch|open|view|list|ls|cat|browse|scrape|download)$/],
  ['writing', /^(write|edit|editor|create|update|save|patch|append|insert|replace)$/],
];

/** The first verb wins, so `readSearchResult` reads. Whole words only, so `spreadsheet` does not. */
function guess(name: string): Status {
  const words = name
    .slice(0, 200)
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/);
  for (const word of words) for (const [status, verbs] of VERBS) if (verbs.test(word)) return status;
  return 'working';
}

const checkStatus = (name: string, status: unknown) => checkOneOf(name, status, STATUSES.filter(isBusy));

export function readTools(tools: ToolStatuses = {}): (name: string) => Status {
  if (typeof tools === 'function') {
    return (name) => {
      const status = tools(name) ?? guess(name);
      checkStatus('the result of options.tools', status);
      return status;
    };
  }
  checkObject('options.tools', tools);
  const given = new Map(Object.entries(tools));
  for (const [name, status] of given) checkStatus(`options.tools.${name}`, status);
  return (name) => given.get(name) ?? guess(name);
}
