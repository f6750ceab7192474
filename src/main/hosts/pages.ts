import { createRequire } from 'node:module'
import { dirname } from 'node:path'

export function rendererFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('#out/renderer/index.html'))
}

/** Sent with every page, by both hosts. The page can load and reach nothing but its own origin. */
export const PAGE_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
}
