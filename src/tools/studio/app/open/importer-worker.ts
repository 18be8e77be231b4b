import { importOver } from '../../../import/revise';
import type { Answer } from './importer';

addEventListener('message', async ({ data, ports: [port] }: MessageEvent<Parameters<typeof importOver>>) => {
  const answer: Answer = await importOver(...data).then(
    (revised) => ({ revised }),
    (error) => ({ error: error instanceof Error ? error.message : `${error}` }),
  );
  port?.postMessage(answer);
});
