/** @jsxImportSource react */
import { isToolUIPart } from 'ai';
import { useEffect, useRef, useState } from 'react';
import type { PetView } from 'statepet/dom';
import { Pet } from 'statepet/react/lazy';
import type { Conversation } from './use-conversation';
import type { Words } from './words';

export function Composer({ conversation: { id, pet, chat }, words }: { conversation: Conversation; words: Words }) {
  const { messages, status, sendMessage, stop } = chat;
  const box = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState('');
  const [view, setView] = useState<PetView>();
  const [isHidden, setHidden] = useState(false);
  const streaming = status === 'submitted' || status === 'streaming';
  const asking = messages.at(-1)?.parts.some((part) => isToolUIPart(part) && part.state === 'approval-requested');

  useEffect(() => view?.onUpdate(() => setHidden(view.getOptions().hidden)), [view]);
  useEffect(() => {
    const form = box.current;
    if (!view || !form) return;
    const adding = import('./extras').then(({ addExtras }) => addExtras(pet, view, form, { labels: words.labels }));
    return () => void adding.then((remove) => remove());
  }, [pet, view, words]);

  return (
    <>
      <form
        ref={box}
        onSubmit={(event) => {
          event.preventDefault();
          if (streaming) return stop();
          if (draft.trim()) sendMessage({ text: draft });
          setDraft('');
        }}
      >
        <input
          aria-label={words.message}
          placeholder={words.placeholder}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="submit" className="primary" disabled={asking && !streaming}>
          {streaming ? words.stop : words.send}
        </button>
      </form>
      <Pet pet={pet} perch={box} size={80} labels={words.labels} onView={setView} />
      <div className="prompts">
        {words.prompts[id].map((text) => (
          <button key={text} type="button" disabled={streaming || asking} onClick={() => sendMessage({ text })}>
            {text}
          </button>
        ))}
        {isHidden && (
          <button type="button" onClick={() => view?.update({ hidden: false })}>
            {words.showPet}
          </button>
        )}
      </div>
    </>
  );
}
