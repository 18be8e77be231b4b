/** What a tab can say, the most urgent first. */
export const NEWS = ['needsYou', 'failed', 'done'] as const;
export type News = (typeof NEWS)[number];

export type TabLabels = Record<News, string>;

export const ENGLISH: Readonly<TabLabels> = { needsYou: 'needs you', failed: 'failed', done: 'done' };
