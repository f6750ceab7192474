import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

/**
 * The path that a request asks for, or null if it is to be refused. The secret is the address's first segment rather
 * than a cookie, which the browser would also hand to any other server on this computer.
 */
export function admittedPath(
  { url = '', headers }: Pick<IncomingMessage, 'url' | 'headers'>,
  own: { host: string; secret: string },
): string | null {
  if (headers.host !== own.host) return null
  if (headers.origin !== undefined && headers.origin !== `http://${own.host}`) return null
  const expected = Buffer.from(`/${own.secret}/`)
  const given = Buffer.from(url).subarray(0, expected.length)
  return given.length === expected.length && timingSafeEqual(given, expected) ? url.slice(expected.length - 1) : null
}
