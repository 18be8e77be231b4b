import type { Reading } from './speaker';
import type { Turn } from './turn-machine';

/** Longer than the pauses between words and between sentences. */
const PAUSE_MS = 700;
/** A microphone picks the agent up from the loudspeakers. What is this many decibels below the agent is that echo. */
const ECHO_LOSS = 26;

/** Tells a turn's chart, from each pair of readings, who is speaking. */
export function hearTurns(turn: Turn): (now: number, agent?: Reading, user?: Reading) => void {
  let agentBeganAt = -Infinity;
  let agentHeardAt = -Infinity;
  let userHeardAt = -Infinity;
  let userWasLoud = false;

  return (now, agent, user) => {
    if (agent?.level) {
      if (now - agentHeardAt > PAUSE_MS) agentBeganAt = now;
      agentHeardAt = now;
    }
    const agentHasTurn = now - agentHeardAt <= PAUSE_MS;
    const echo = agent && agentHasTurn ? agent.peak - ECHO_LOSS : -Infinity;
    const userIsLoud = !!user?.level && user.loudness > echo;
    // A click or a key press is over within one reading.
    if (userIsLoud && userWasLoud) userHeardAt = now;
    userWasLoud = userIsLoud;

    // The user keeps the turn through a pause, unless the agent begins an answer in it.
    turn.send(now - userHeardAt <= PAUSE_MS && userHeardAt >= agentBeganAt ? 'userSpeaks' : 'userEnds');
    turn.send(agentHasTurn ? 'agentSpeaks' : 'agentEnds');
  };
}
