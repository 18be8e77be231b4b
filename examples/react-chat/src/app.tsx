/** @jsxImportSource react */
import { useLayoutEffect, useState } from 'react';
import { meaningOf, Pet, usePetState } from 'statepet/react/lazy';
import { Composer } from './composer';
import { Messages } from './messages';
import { type Conversation, useConversation } from './use-conversation';
import { WORDS, type Words } from './words';

interface TabProps {
  conversation: Conversation;
  words: Words;
  isOpen: boolean;
  onOpen(): void;
}

/** Shows what its chat is doing, whether or not that is the one on screen. */
function Tab({ conversation: { id, pet }, words, isOpen, onOpen }: TabProps) {
  const news = usePetState(pet, (state) => meaningOf(state).news ?? 'ready');
  return (
    <button type="button" className="tab" aria-current={isOpen} data-news={news} onClick={onOpen}>
      <Pet pet={pet} placement="avatar" size={40} labels={words.labels} />
      <span>
        <b>{words.chats[id]}</b>
        <small>{words.news[news]}</small>
      </span>
    </button>
  );
}

export function App() {
  const conversations = [useConversation('launch'), useConversation('refunds')] as const;
  const [openId, setOpenId] = useState<Conversation['id']>('launch');
  const [language, setLanguage] = useState<keyof typeof WORDS>('en');
  const [isDark, setDark] = useState(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const open = conversations.find(({ id }) => id === openId) ?? conversations[0];
  const words = WORDS[language];

  useLayoutEffect(() => {
    const page = Object.assign(document.documentElement, { lang: language, dir: words.dir });
    page.dataset.theme = isDark ? 'dark' : 'light';
  }, [language, words, isDark]);

  return (
    <div className="app">
      <header>
        <h1>{words.app}</h1>
        <button type="button" aria-pressed={isDark} onClick={() => setDark(!isDark)}>
          {words.dark}
        </button>
        <button type="button" onClick={() => setLanguage(language === 'en' ? 'ar' : 'en')}>
          {words.otherLanguage}
        </button>
      </header>
      <nav>
        {conversations.map((each) => (
          <Tab
            key={each.id}
            conversation={each}
            words={words}
            isOpen={each === open}
            onOpen={() => setOpenId(each.id)}
          />
        ))}
      </nav>
      <main key={open.id}>
        <Messages conversation={open} words={words} />
        <Composer conversation={open} words={words} />
      </main>
      <p className="unseen" role="status">
        {conversations.map((each) => each !== open && <Call key={each.id} conversation={each} words={words} />)}
      </p>
    </div>
  );
}

/** Tells a screen reader that a chat which is not on screen needs the user. */
function Call({ conversation: { id, pet }, words }: Pick<TabProps, 'conversation' | 'words'>) {
  const needsYou = usePetState(pet, (state) => meaningOf(state).news === 'needsYou');
  return needsYou && `${words.chats[id]}: ${words.news.needsYou}`;
}
