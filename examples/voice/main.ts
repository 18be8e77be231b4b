import { createPet } from 'statepet';
import { mountPet } from 'statepet/dom';
import { followVoice } from 'statepet/voice';
import { babble } from './babble';
import { createParrot } from './parrot';

const find = <Found extends Element>(selector: string) => document.querySelector(selector) as Found;
const output = find<HTMLOutputElement>('output');
const talk = find<HTMLButtonElement>('#talk');

const pet = createPet();
mountPet(pet, find('#pet'), { size: 200 });
pet.subscribe(({ base, variant }) => {
  output.value = variant ?? base;
});

// This node stands for a real agent's audio track.
const context = new AudioContext();
const agent = context.createGain();
agent.connect(context.destination);
let stopFollowing = followVoice(pet, { agent });
let hangUp: (() => void) | undefined;

function follow(user?: MediaStream) {
  stopFollowing();
  stopFollowing = followVoice(pet, { agent, user });
}

async function call() {
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
  const parrot = createParrot(microphone, agent);
  follow(microphone);
  const unsubscribe = pet.subscribe(({ base }) => parrot.setListening(base === 'listening'));
  hangUp = () => {
    hangUp = undefined;
    unsubscribe();
    parrot.stop();
    follow();
    for (const track of microphone.getTracks()) track.stop();
  };
}

find('#babble').addEventListener('click', async () => {
  await context.resume();
  if (pet.getState().variant !== 'speaking') babble(agent);
});

talk.addEventListener('click', async () => {
  talk.disabled = true;
  try {
    await context.resume();
    if (hangUp) hangUp();
    else await call();
  } catch (error) {
    output.value = `No microphone: ${(error as Error).message}`;
  }
  talk.disabled = false;
  talk.textContent = hangUp ? 'Hang up' : 'Talk to it';
});
