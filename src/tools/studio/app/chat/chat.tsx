import type { Ref } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStore } from '../model/store';
import type { Studio } from '../model/studio';
import { PROMPTS } from './agent';
import { type ProtocolName, RECORDINGS } from './recordings';
import { useConversation } from './use-conversation';
import './chat.css';

interface Props {
  studio: Studio;
  /** The pet can move anywhere in this element. */
  room: Ref<HTMLElement>;
  /** The pet stands on this element. */
  composer: Ref<HTMLFormElement>;
}

/** The innermost field that names what kind of event this is, or else its last key. There is room for no more. */
function kindOf(json: string): string | undefined {
  const kinds = [
    ...json.matchAll(/"(?:type|subtype|event|method|sessionUpdate|hook_event_name|\w+[rR]eason)":"([^"]+)"/g),
  ];
  return (kinds.at(-1) ?? [...json.matchAll(/"(\w+)":/g)].at(-1))?.[1];
}

/** Keeps a log at its end as it grows, unless the reader has scrolled up. */
function useFollowedLog() {
  const log = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  /** The height that it had after the last render. Scroll events come too late to tell where the reader was. */
  const height = useRef(0);
  useLayoutEffect(() => {
    const element = log.current;
    if (!element) return;
    const wasAtEnd = height.current - element.scrollTop - element.clientHeight < 12;
    if (follows.current || wasAtEnd) element.scrollTop = element.scrollHeight;
    follows.current = false;
    height.current = element.scrollHeight;
  });
  function goToEnd() {
    follows.current = true;
  }
  return { log, goToEnd };
}

export function Chat({ studio: { pet, trial }, room, composer }: Props) {
  const { messages, question, lastEvent, isAnswering, ask, stop } = useConversation(pet);
  const { log, goToEnd } = useFollowedLog();
  const chosen = useStore(trial).protocol;
  const protocol = Object.hasOwn(RECORDINGS, chosen) ? (chosen as ProtocolName) : 'aiSdk';
  const [draft, setDraft] = useState('');
  const [wasRefused, setRefused] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => pet.setStatus(draft ? 'typing' : 'idle', { source: 'composer' }), [pet, draft]);

  function send(prompt: string): boolean {
    if (prompt && !isAnswering) trial.warnOfHeld();
    const isTaken = !!prompt && ask(prompt, protocol);
    setRefused(!isTaken && isAnswering);
    if (isTaken) goToEnd();
    return isTaken;
  }

  function submit(event: Event) {
    event.preventDefault();
    if (send(draft.trim())) setDraft('');
  }

  /** These buttons go away when they are pressed, so the keyboard's focus needs somewhere to go. */
  const thenFocusInput = (act: () => void) => (event: MouseEvent) => {
    act();
    if (event.detail === 0) input.current?.focus();
  };

  return (
    <section class="card chat" aria-label="Chat with a scripted agent" ref={room}>
      <div class="chat-protocol">
        <select
          aria-label="Protocol of the next answer"
          value={protocol}
          onChange={(event) => trial.setProtocol(event.currentTarget.value)}
        >
          {Object.entries(RECORDINGS).map(([name, { title }]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <code title={lastEvent}>{kindOf(lastEvent)}</code>
      </div>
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
              <button type="button" class="button primary" onClick={thenFocusInput(() => question.answer(true))}>
                Allow
              </button>
              <button type="button" class="button" onClick={thenFocusInput(() => question.answer(false))}>
                Deny
              </button>
            </div>
          </div>
        )}
      </div>
      <div class="chat-prompts">
        {PROMPTS.map((prompt) => (
          <button key={prompt} type="button" class="chip" aria-disabled={isAnswering} onClick={() => send(prompt)}>
            {prompt}
          </button>
        ))}
      </div>
      <form class="composer" ref={composer} onSubmit={submit}>
        <input
          ref={input}
          aria-label="Message"
          placeholder="Say something…"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        {/* Stop never takes the place of Send, where the second click of a double click would land. */}
        {isAnswering && (
          <button type="button" class="button" onClick={thenFocusInput(stop)}>
            Stop
          </button>
        )}
        <button type="submit" class="button primary">
          Send
        </button>
        <p class="composer-notice" role="status">
          {isAnswering && wasRefused && 'Still answering. Wait, or press Stop.'}
        </p>
      </form>
    </section>
  );
}
