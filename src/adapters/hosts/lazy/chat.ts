import type { followChat } from '../../sources/agents/chat';
import { liveNow, onLive } from './load';

type Follower = ReturnType<typeof followChat>;

/** Keeps what a chat does until the code that follows it has loaded, and then plays that back. */
export const followChatLater: typeof followChat = (pet, options) => {
  let real = liveNow()?.followChat(pet, options);
  if (real) return real;
  let held: ((follower: Follower) => void)[] = [];
  let status: string | undefined;
  const later = (call: (follower: Follower) => void) => void (real ? call(real) : held.push(call));
  const stopWaiting = onLive(() => {
    stopWaiting();
    real = liveNow()?.followChat(pet, options);
    for (const call of held.splice(0)) later(call);
  });
  return {
    update(chat) {
      // A new turn outdates the earlier ones.
      if (chat.status === 'submitted' && status !== 'submitted') held = [];
      status = chat.status;
      later((follower) => follower.update(chat));
    },
    settle: (chat, seesStops) => later((follower) => follower.settle(chat, seesStops)),
    stop: () => later((follower) => follower.stop()),
    cancel() {
      stopWaiting();
      real?.cancel();
    },
  };
};
