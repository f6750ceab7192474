import { hash } from 'node:crypto'
import ICAL from 'ical.js'

/** A name, its parameters, the type of its value, and the value. */
export type Line = [string, Record<string, string>, string, unknown]

/** A bare carriage return would end the line, and the library escapes only line feeds. */
export function withLineFeeds(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n')
}

/** No line, if there is no text. */
export function textLine(name: string, text: string | null | undefined): Line[] {
  return text ? [[name, {}, 'text', withLineFeeds(text)]] : []
}

/** The same in each export, so that another program can tell what it has already. */
export function uidLine(thing: object): Line[] {
  return textLine('uid', `${hash('sha256', JSON.stringify(thing)).slice(0, 32)}@linden`)
}

export function componentText(name: string, lines: Line[]): string {
  return ICAL.stringify([name, lines, []])
}
