import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

/** A page may run only its own scripts, may reach only this server, and cannot be framed by another site. */
const CONTENT_POLICY = [
  "default-src 'self' blob: data:",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "base-uri 'none'",
  "frame-ancestors 'self'",
].join('; ');

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * Refuses every request but those of the server's own page, and of programs that know the token.
 *
 * The token is the first part of the path, and not a cookie, because a browser sends a host's cookies to all of its ports.
 */
export function guard(token: string): MiddlewareHandler {
  return async (context, next) => {
    // Any site can point a name of its own at 127.0.0.1, but its requests then carry that name. The port is left
    // free, so that a forwarded port works.
    const host = context.req.header('host') ?? '';
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host))
      return context.text('statepet answers only at 127.0.0.1 and localhost.', 403);

    const origin = context.req.header('origin');
    if (origin !== undefined && origin !== `http://${host.toLowerCase()}`)
      return context.text('statepet answers only its own page.', 403);

    if (!isSameSecret(context.req.path.split('/')[1] ?? '', token))
      return context.text('Open the whole address that statepet printed in the terminal.', 403);

    await next();
    context.header('Content-Security-Policy', CONTENT_POLICY);
    context.header('Referrer-Policy', 'same-origin');
    context.header('X-Content-Type-Options', 'nosniff');
    context.header('Cache-Control', 'no-store');
  };
}
