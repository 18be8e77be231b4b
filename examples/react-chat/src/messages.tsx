/** @jsxImportSource react */
import { getToolName, isToolUIPart, type UIMessage } from 'ai';
import type { ReactNode } from 'react';
import { Pet } from 'statepet/react/lazy';
import { type Conversation, MASCOT } from './use-conversation';
import type { Words } from './words';

interface PartProps {
  part: UIMessage['parts'][number];
  words: Words;
  onAnswer(answer: { id: string; approved: boolean }): void;
}

function Part({ part, words, onAnswer }: PartProps) {
  if (part.type === 'text') return <p dir="auto">{part.text}</p>;
  if (!isToolUIPart(part)) return null;
  if (part.state !== 'approval-requested') {
    const name = words.tools[getToolName(part) as keyof Words['tools']];
    const isDone = part.state === 'output-available';
    return (
      <p className="tool">
        {part.approval?.approved === false ? `${name}: ${words.denied}` : `${name}${isDone ? ' ✓' : '…'}`}
      </p>
    );
  }
  const { id } = part.approval;
  return (
    <div className="approval">
      <p>{words.question}</p>
      <button type="button" className="primary" onClick={() => onAnswer({ id, approved: true })}>
        {words.approve}
      </button>
      <button type="button" onClick={() => onAnswer({ id, approved: false })}>
        {words.deny}
      </button>
    </div>
  );
}

export function Messages({ conversation: { id, pet, chat }, words }: { conversation: Conversation; words: Words }) {
  const { messages, error, addToolApprovalResponse } = chat;
  const awaitsAnswer = messages.at(-1)?.role === 'user';
  // Only the last avatar gets the pet. The others are stills, and cost what an image does.
  const answer = (key: string, isLast: boolean, content: ReactNode) => (
    <div key={key} className="assistant">
      <Pet placement="avatar" size={36} character={MASCOT} labels={words.labels} pet={isLast ? pet : undefined} />
      <div>
        {content}
        {isLast && error && <p className="error">{error.message}</p>}
      </div>
    </div>
  );

  return (
    <div className="log">
      <div role="log">
        {answer('greeting', !messages.length, <p>{words.greetings[id]}</p>)}
        {messages.map(({ id, role, parts }, at) => {
          const content = parts.map((part, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: parts have no ids, and are only ever appended
            <Part key={index} part={part} words={words} onAnswer={addToolApprovalResponse} />
          ));
          if (role !== 'user') return answer(id, at === messages.length - 1, content);
          return (
            <div key={id} className="user">
              {content}
            </div>
          );
        })}
        {awaitsAnswer && (error || chat.status !== 'ready') && answer('next', true, null)}
      </div>
    </div>
  );
}
