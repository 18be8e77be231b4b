import { Pet } from 'statepet/react';
import { Chat } from './chat';

// Rendered for each request, not once in the build.
export const dynamic = 'force-dynamic';

/** A server component, which can use `Pet` only because its entry says 'use client'. */
export default function Page() {
  return (
    <main>
      <p id="server">
        <Pet status="reading" />
      </p>
      <Chat />
    </main>
  );
}
