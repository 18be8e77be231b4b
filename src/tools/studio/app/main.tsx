import { render } from 'preact';
import { App } from './app';
import { messageOf } from './model/notices';
import { openStudio } from './model/studio';

const root = document.getElementById('app') as HTMLElement;

openStudio().then(
  (studio) => render(<App studio={studio} />, root),
  (error) =>
    render(
      <p class="card error" role="alert">
        The studio could not start: {messageOf(error)}
      </p>,
      root,
    ),
);
