import type { Pet, PetEvent, PetState } from '../../../ports/pet';
import type { PetView } from '../dom/mount';
import { attributeOf, type ElementValues, KEYS, type Key, PARSERS } from './attributes';
import { type Controller, createController, logged } from './controller';

/** `<state-pet>`. */
export interface StatePetElement extends HTMLElement, ElementValues {
  /** Its pet, which lives on while the element is out of the page. */
  readonly pet: Pet;
  /** Its view, while it has one. */
  readonly view: PetView | undefined;
}

type PetEvents = { [Type in PetEvent['type'] as `pet-${Type}`]: CustomEvent<PetEvent> };

declare global {
  interface HTMLElementTagNameMap {
    'state-pet': StatePetElement;
  }
  interface GlobalEventHandlersEventMap extends PetEvents {
    'pet-change': CustomEvent<PetState>;
    'pet-view': CustomEvent<PetView>;
    /** A character file did not load, or is overdue. */
    'pet-error': CustomEvent<Error>;
  }
}

/** Registers the tag, unless there is no registry or another copy of the package came first. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('state-pet')) return;
  const keys = new Map(Object.keys(PARSERS).map((key) => [attributeOf(key), key as Key]));

  class StatePet extends HTMLElement {
    static observedAttributes = [...keys.keys(), 'hidden'];
    #controller: Controller | undefined;
    #reflecting: string | undefined;

    static {
      for (const key of KEYS) {
        Object.defineProperty(StatePet.prototype, key, {
          configurable: true,
          get(this: StatePet) {
            return this.#own().values[key];
          },
          set(this: StatePet, value: unknown) {
            this.#assign(key, value);
          },
        });
      }
    }

    /** Made on first use, when the attributes are there to give its seed. */
    #own(): Controller {
      this.#controller ??= createController(this);
      return this.#controller;
    }

    #assign(key: Key, given: unknown) {
      const parse = PARSERS[key];
      const value = parse && typeof given === 'string' ? parse(given) : given;
      this.#own().set(key, value ?? (key === 'sleepAfterMs' && value === null ? Infinity : undefined));
      if (!parse) return;
      const name = attributeOf(key);
      const now = this.#own().values[key];
      this.#reflecting = name;
      if (now === undefined || typeof now === 'object' || (now === false && key !== 'reducedMotion' && key !== 'avoid'))
        this.removeAttribute(name);
      else this.setAttribute(name, now === true ? '' : String(now));
      this.#reflecting = undefined;
    }

    get pet() {
      return this.#own().pet;
    }

    get view() {
      return this.#controller?.slot.view;
    }

    attributeChangedCallback(name: string, _before: string | null, text: string | null) {
      if (name === 'hidden') return this.#controller?.followHidden();
      const key = keys.get(name);
      if (!key || name === this.#reflecting) return;
      logged(() => this.#own().set(key, text === null ? undefined : PARSERS[key]?.(text)));
    }

    connectedCallback() {
      // Properties that were set before the tag was defined hide the accessors.
      for (const key of KEYS.filter((each) => Object.hasOwn(this, each))) {
        const value = Reflect.get(this, key);
        Reflect.deleteProperty(this, key);
        logged(() => this.#assign(key, value));
      }
      this.#own().connect();
    }

    disconnectedCallback() {
      this.#own().disconnect();
    }
  }
  customElements.define('state-pet', StatePet);
}
