import type { Pet } from '../../../ports/pet';
import { type Status, VARIANTS } from '../../../vocabulary';

/** Makes a pet show a session. A finish is kept until the page is seen, and then celebrated. Returns a function that stops. */
export function showSession(pet: Pet, status: Status, variant?: string): () => void {
  pet.setStatus(Object.values(VARIANTS).find(({ name }) => name === variant) ?? status);

  function celebrateIfSeen() {
    if (variant !== 'done' || document.hidden) return;
    stop();
    pet.setStatus('idle');
    pet.react('celebrate');
  }
  const stop = () => document.removeEventListener('visibilitychange', celebrateIfSeen);

  document.addEventListener('visibilitychange', celebrateIfSeen);
  celebrateIfSeen();
  return stop;
}
