// What `wrap` gives back has the type of what it was given. This file is compiled, and never run.
import type { HttpAgent } from '@ag-ui/client';
import type { Query } from '@anthropic-ai/claude-agent-sdk';
import type Anthropic from '@anthropic-ai/sdk';
import type { UIMessageChunk } from 'ai7';
import type OpenAI from 'openai7';
import { connectAgUi } from '../../../../../src/adapters/sources/agents/connect-ag-ui';
import type { AgentRun } from '../../../../../src/adapters/sources/agents/run';

declare const run: AgentRun;
declare const anthropic: Anthropic;
declare const openai: OpenAI;
declare const query: Query;
declare const agent: HttpAgent;
declare const chunks: ReadableStream<UIMessageChunk>;
const params = { model: 'model', max_tokens: 9, messages: [] };

run.wrap(anthropic.messages.stream(params)).finalMessage() satisfies Promise<Anthropic.Message>;
run.wrap(anthropic.beta.messages.toolRunner({ ...params, tools: [] })).runUntilDone() satisfies Promise<object>;
run.wrap(query).interrupt();
run.wrap(chunks) satisfies ReadableStream<UIMessageChunk> & AsyncIterable<UIMessageChunk>;
run.wrap<UIMessageChunk>(chunks) satisfies ReadableStream<UIMessageChunk>;
const request = run.wrap(openai.chat.completions.create({ ...params, stream: true }));
(await request).controller satisfies AbortController;
(await request.withResponse()).response satisfies Response;
connectAgUi(run, agent);
