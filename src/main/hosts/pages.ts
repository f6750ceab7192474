import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import type { Settings } from '../../shared/settings.ts'

export function rendererFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('#out/renderer/index.html'))
}

/** The page with her theme already on it, so that a dark one does not open with a white flash. */
export function frontPage({ theme }: Settings): string {
  return readFileSync(join(rendererFolder(), 'index.html'), 'utf8').replace('<html', `<html data-theme="${theme}"`)
}

/** Sent with every page, by both hosts. The page can load and reach nothing but its own origin. */
export const PAGE_HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; img-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
}
