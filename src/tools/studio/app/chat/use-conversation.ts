import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { askAgent } from './agent';
import type { ProtocolName } from './recordings';

interface Message {
  id: number;
  from: 'user' | 'agent' | 'tool' | 'note';
  text: string;
}

interface Question {
  text: string;
  answer(approved: boolean): void;
}

const GREETING: Message = {
  id: 0,
  from: 'agent',
  text: 'Hello! Ask me something and watch the pet keep up. You can also drag and throw it.',
};

export function useConversation(pet: Pet) {
  const [messages, setMessages] = useState([GREETING]);
  const [question, setQuestion] = useState<Question>();
  const [lastEvent, setLastEvent] = useState('');
  const [isAnswering, setAnswering] = useState(false);
  // A second click may come before the next render, so the state alone cannot guard against two answers at once.
  const answer = useRef<ReturnType<typeof askAgent>>(undefined);
  useEffect(() => () => answer.current?.stop(), []);

  const add = (from: Message['from'], text: string) =>
    setMessages((before) => {
      const last = before.at(-1);
      const continues = from === 'agent' && last?.from === 'agent';
      return continues
        ? [...before.slice(0, -1), { ...last, text: last.text + text }]
        : [...before, { id: before.length, from, text }];
    });

  function onApproval(text: string) {
    return new Promise<boolean>((resolve) => setQuestion({ text, answer: resolve })).then((approved) => {
      setQuestion(undefined);
      add('note', `${text} ${approved ? 'Allowed' : 'Denied'}.`);
      return approved;
    });
  }

  /** Says whether the prompt was taken. It is not while an answer is under way. */
  function ask(prompt: string, protocol: ProtocolName): boolean {
    if (answer.current) return false;
    add('user', prompt);
    setAnswering(true);
    const handlers = {
      onText: (delta: string) => add('agent', delta),
      onTool: (name: string) => add('tool', name),
      onEvent: (event: unknown) => setLastEvent(JSON.stringify(event)),
      onApproval,
    };
    answer.current = askAgent(pet, prompt, handlers, protocol);
    answer.current.done.finally(() => {
      answer.current = undefined;
      setAnswering(false);
      setQuestion(undefined);
    });
    return true;
  }

  function stop() {
    if (!answer.current) return;
    answer.current.stop();
    add('note', 'You stopped this answer.');
  }

  return { messages, question, lastEvent, isAnswering, ask, stop };
}
