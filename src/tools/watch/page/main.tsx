import { render } from 'preact';
import { defineCharacter } from '../../../formats/character/define';
import { App } from './app';

const character = defineCharacter(await (await fetch('./character')).json());
const floating = new URLSearchParams(location.search).has('floating');
document.body.classList.toggle('floating', floating);
render(<App character={character} floating={floating} />, document.body);
