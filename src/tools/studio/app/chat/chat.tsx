import type { Ref } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { askAgent, PROMPTS } from './agent';
import './chat.css';

interface Message {
  id: number;
  from: 'user' | 'agent' | 'tool';
  text: string;
}

interface Question {
  text: string;
  answer(approved: boolean): void;
}

const GREETING: Message = {
  id: 0,
  from: 'agent',
  text: 'Hello! Ask me something and watch Pip keep up. You can also pet it, drag it and throw it.',
};

function useConversation(pet: Pet) {
  const [messages, setMessages] = useState([GREETING]);
  const [question, setQuestion] = useState<Question>();
  const [run, setRun] = useState<ReturnType<typeof askAgent>>();

  const add = (from: Message['from'], text: string) =>
    setMessages((before) => {
      const last = before.at(-1);
      const continues = from === 'agent' && last?.from === 'agent';
      return continues
        ? [...before.slice(0, -1), { ...last, text: last.text + text }]
        : [...before, { id: before.length, from, text }];
    });

  function ask(prompt: string) {
    add('user', prompt);
    const started = askAgent(pet, prompt, {
      onText: (delta) => add('agent', delta),
      onTool: (name) => add('tool', name),
      onApproval: (text) =>
        new Promise<boolean>((answer) => setQuestion({ text, answer })).finally(() => setQuestion(undefined)),
    });
    setRun(started);
    started.done.finally(() => {
      setRun(undefined);
      setQuestion(undefined);
    });
  }

  return { messages, question, run, ask };
}

interface Props {
  pet: Pet;
  /** The pet can move anywhere in this element. */
  room: Ref<HTMLElement>;
  /** The pet stands on this element. */
  composer: Ref<HTMLFormElement>;
}

export function Chat({ pet, room, composer }: Props) {
  const { messages, question, run, ask } = useConversation(pet);
  const [draft, setDraft] = useState('');
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => pet.setStatus(draft ? 'typing' : 'idle', { source: 'composer' }), [pet, draft]);
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight));

  function submit(event: Event) {
    event.preventDefault();
    if (run) return run.stop();
    if (draft.trim()) ask(draft.trim());
    setDraft('');
  }

  return (
    <section class="card chat" aria-label="Chat with a scripted agent" ref={room}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="log" role="log" aria-label="Messages" tabIndex={0} ref={log}>
        {messages.map(({ id, from, text }) => (
          <p key={id} class={`message ${from}`}>
            {text}
          </p>
        ))}
        {question && (
          <div class="message agent">
            {question.text}
            <div class="row">
              <button type="button" class="button primary" onClick={() => question.answer(true)}>
                Allow
              </button>
              <button type="button" class="button" onClick={() => question.answer(false)}>
                Deny
              </button>
            </div>
          </div>
        )}
        {!run && (
          <div class="row">
            {PROMPTS.map((prompt) => (
              <button key={prompt} type="button" class="chip" onClick={() => ask(prompt)}>
                {prompt}
              </button>
            ))}
          </div>
        )}
      </div>
      <form class="composer" ref={composer} onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Say something…"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {run ? 'Stop' : 'Send'}
        </button>
      </form>
    </section>
  );
}
