import { render } from 'preact';
import { createPet } from 'statepet';
import { App } from './app';

render(<App pet={createPet()} />, document.getElementById('app') as HTMLElement);
