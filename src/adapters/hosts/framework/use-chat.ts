import { check } from '../../../check';
import type { Pet } from '../../../ports/pet';
import type { ChatLike, followChat } from '../../sources/agents/chat';
import type { FollowOptions } from '../../sources/agents/follow';
import type { Framework } from './framework';

/** `follow` is `followChat`, or what stands in for it until that has loaded. */
export function usePetChatIn<Chat extends ChatLike>(
  { useEffect, useMemo, useRef }: Framework,
  follow: typeof followChat,
  pet: Pet,
  chat: Chat,
  { source, tools, label, celebrate, alertMs }: FollowOptions = {},
): Chat {
  check(
    typeof chat?.status === 'string' && Array.isArray(chat.messages),
    'chat',
    "the result of the AI SDK's useChat",
    chat,
  );
  const follower = useRef<ReturnType<typeof followChat> | undefined>(undefined);
  const seesStops = useRef(false);
  const latestTools = useRef(tools);

  useEffect(() => {
    latestTools.current = tools;
  });
  useEffect(() => {
    const statusOf = (name: string) => {
      const now = latestTools.current;
      return typeof now === 'function' ? now(name) : now && Object.hasOwn(now, name) ? now[name] : null;
    };
    follower.current = follow(pet, { source, tools: statusOf, label, celebrate, alertMs });
    return follower.current.cancel;
  }, [pet, source, label, celebrate, alertMs, chat.id]);
  useEffect(() => {
    follower.current?.update(chat);
    if (chat.status !== 'ready') return;
    // A chat that sends its next request by itself is ready for a moment in between, and that is no finish.
    const timer = setTimeout(() => follower.current?.settle(chat, seesStops.current));
    return () => clearTimeout(timer);
  }, [pet, source, label, celebrate, alertMs, chat.id, chat.status, chat.messages, chat.error]);

  const stop = useMemo(
    () => () => {
      follower.current?.stop();
      return chat.stop();
    },
    [chat.stop],
  );
  return {
    ...chat,
    // A stop and a cut-off stream leave the same messages. Only an app that takes this `stop` lets us tell them apart.
    get stop() {
      seesStops.current = true;
      return stop;
    },
  };
}
