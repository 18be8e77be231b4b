/** @jsxImportSource react */
import { useChat } from '@ai-sdk/react';
import { getToolName, isToolUIPart, lastAssistantMessageIsCompleteWithApprovalResponses, type UIMessage } from 'ai';
import { useEffect, useRef, useState } from 'react';
import { petTransport } from 'statepet/agents';
import { addMenu, followTyping } from 'statepet/extras';
import { Pet, usePet, usePetChat } from 'statepet/react';
import { transport } from './agent';

const PROMPTS = ['Hello', 'Search my notes', 'Email the team', 'Fail'];

function Part({ part, onAnswer }: { part: UIMessage['parts'][number]; onAnswer(id: string, approved: boolean): void }) {
  if (part.type === 'text') return <p>{part.text}</p>;
  if (!isToolUIPart(part)) return null;
  if (part.state !== 'approval-requested') return <code>{`${getToolName(part)}: ${part.state}`}</code>;
  return (
    <p className="row">
      <span>
        Run <code>{getToolName(part)}</code>?
      </span>
      <button type="button" className="primary" onClick={() => onAnswer(part.approval.id, true)}>
        Approve
      </button>
      <button type="button" onClick={() => onAnswer(part.approval.id, false)}>
        Deny
      </button>
    </p>
  );
}

export function App() {
  const pet = usePet();
  const { messages, status, error, sendMessage, stop, addToolApprovalResponse } = usePetChat(
    pet,
    useChat({
      transport: petTransport(pet, transport),
      sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
    }),
    { tools: { sendEmail: 'sending' } },
  );
  const composer = useRef<HTMLFormElement>(null);
  useEffect(() => followTyping(pet, composer.current as HTMLFormElement), [pet]);

  const [draft, setDraft] = useState('');
  const streaming = status === 'submitted' || status === 'streaming';
  const asking = messages.at(-1)?.parts.some((part) => isToolUIPart(part) && part.state === 'approval-requested');

  return (
    <main>
      <h1>statepet with React and the AI SDK</h1>
      <div className="log">
        <div role="log">
          {messages.map(({ id, role, parts }) => (
            <div key={id} className={role}>
              {parts.map((part, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: parts have no ids, and are only ever appended
                <Part key={index} part={part} onAnswer={(id, approved) => addToolApprovalResponse({ id, approved })} />
              ))}
            </div>
          ))}
          {error && <p className="error">{error.message}</p>}
        </div>
      </div>
      <div className="row prompts">
        {PROMPTS.map((text) => (
          <button key={text} type="button" disabled={streaming || asking} onClick={() => sendMessage({ text })}>
            {text}
          </button>
        ))}
      </div>
      <form
        ref={composer}
        onSubmit={(event) => {
          event.preventDefault();
          if (streaming) return stop();
          if (draft.trim()) sendMessage({ text: draft });
          setDraft('');
        }}
      >
        <input
          aria-label="Message"
          placeholder="Say something"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className="primary" disabled={asking && !streaming}>
          {streaming ? 'Stop' : 'Send'}
        </button>
      </form>
      <Pet pet={pet} perch={composer} size={88} onView={(view) => addMenu(pet, view)} />
    </main>
  );
}
