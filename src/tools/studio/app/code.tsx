import { useState } from 'preact/hooks';

const TOKEN = /(\/\/.*|'[^']*'|\b(?:import|from|const|await|true|false|null)\b)/;

const kindOf = (token: string) => (token.startsWith('//') ? 'comment' : token.startsWith("'") ? 'string' : 'keyword');

/** Splitting leaves the tokens at the odd places. */
const colour = (text: string, place: number) => (place % 2 ? <span class={kindOf(text)}>{text}</span> : text);

/** A code sample, coloured, with a button that copies it. */
export function Code({ children }: { children: string }) {
  const [copied, setCopied] = useState('');
  return (
    <div class="code">
      <pre>
        <code>{children.split(TOKEN).map(colour)}</code>
      </pre>
      <button type="button" onClick={() => navigator.clipboard.writeText(children).then(() => setCopied(children))}>
        {copied === children ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
