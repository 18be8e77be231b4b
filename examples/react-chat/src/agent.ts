import { DirectChatTransport, ToolLoopAgent, tool } from 'ai';
import { z } from 'zod';
import { model } from './model';

const slowly = <T>(result: T) => new Promise<T>((resolve) => setTimeout(resolve, 1500, result));

const agent = new ToolLoopAgent({
  model,
  tools: {
    searchNotes: tool({
      inputSchema: z.object({ query: z.string() }),
      execute: () => slowly(['Launch on Monday', 'Launch moved to Friday']),
    }),
    refund: tool({
      inputSchema: z.object({ order: z.number(), dollars: z.number() }),
      needsApproval: true,
      execute: () => slowly('refunded'),
    }),
  },
});

/** Runs the agent in the page. With a real model, run it on your server and use `DefaultChatTransport`. */
export const transport = new DirectChatTransport({ agent });
