import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';

const TOKEN =
  /(^\s*\/\/.*| \/\/ .*|'[^']*'|\b(?:import|export|default|function|return|from|const|await|true|false|null)\b)/;
/** A longer line is a character's data. It is cut off on screen, and copied whole. */
const LONGEST_LINE = 400;

const kindOf = (token: string) => (/^\s*\/\//.test(token) ? 'comment' : token.startsWith("'") ? 'string' : 'keyword');

/** Splitting leaves the tokens at the odd places. */
const colour = (text: string, place: number) => (place % 2 ? <span class={kindOf(text)}>{text}</span> : text);

const showLine = (line: string) =>
  line.length > LONGEST_LINE
    ? [
        <span key="long" class="long">
          {line.trimEnd()}
        </span>,
        '\n',
      ]
    : line.split(TOKEN).map(colour);

/** A code sample, coloured, with a button that copies it. */
export function Code({ tools, children }: { tools?: ComponentChildren; children: string }) {
  const [copied, setCopied] = useState<{ text: string; label: string }>();

  async function copy(button: HTMLElement) {
    try {
      await navigator.clipboard.writeText(children);
      setCopied({ text: children, label: 'Copied' });
    } catch {
      // The page may not use the clipboard, so the user must.
      getSelection()?.selectAllChildren(button.closest('.code')?.querySelector('code') as Element);
      setCopied({ text: children, label: 'Selected: copy it with Ctrl+C' });
    }
  }

  return (
    <div class="code">
      <div class="code-bar">
        {tools}
        <button type="button" class="copy" onClick={(event) => copy(event.currentTarget)}>
          {copied?.text === children ? copied.label : 'Copy'}
        </button>
      </div>
      <pre>
        <code>{children.split(/(?<=\n)/).map(showLine)}</code>
      </pre>
    </div>
  );
}
