import { capitalised } from '../../../shared/capitalised.ts'
import { dateInFull, timeOfDay } from '../../../shared/dates.ts'
import { describe, type Wording } from '../../../shared/describe-thing.ts'
import { archiveMessages } from '../../../shared/messages/archive.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { thingMessages } from '../../../shared/messages/things.ts'
import { listName } from '../../../shared/messages/tools/lists.ts'
import { numberLabel } from '../../../shared/spoken-form.ts'
import { PAGE_KINDS, type PageKind } from '../../../shared/things-view.ts'
import type { Thing } from '../../../shared/things.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Store } from '../../storage/store.ts'
import type { ExportSource } from '../writers.ts'
import type { ArchivedMessage } from './format.ts'
import { archivedConversations } from './writing.ts'

const STYLE = `html { font: 150%/1.5 system-ui, sans-serif; color-scheme: light dark }
body { max-width: 34em; margin: 0 auto; padding: 0.75em; overflow-wrap: anywhere }
h2 { border-top: 4px solid; margin-top: 1.5em; padding-top: 0.5em }
h2, h3, b { break-after: avoid }
p { white-space: pre-wrap; margin: 0.25em 0 }
article, details { margin: 1em 0 }
a, summary { padding: 0.4em 0 }
a { display: block }`

const escaped = (text: string) => text.replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
/** The only way that text gets onto the page. */
const element = (name: string, text: string, attributes = '') => `<${name}${attributes}>${escaped(text)}</${name}>`
const paragraphs = (lines: (string | false | null | undefined)[]) =>
  lines.map((line) => (line ? element('p', line) : '')).join('')
const dayOf = (time: number, language: Language) => `${dateInFull(time, language)} ${new Date(time).getFullYear()}`

/** One large-print page with all her things and conversations. It needs nothing but a browser. */
export function* writePage({ store, settings: { language }, now }: ExportSource): Generator<string> {
  const t = archiveMessages[language]
  const wording = { t: thingMessages[language], language, now }
  const kinds = PAGE_KINDS.filter((kind) => store.things[kind].all().length > 0)
  const hasTalk = store.archiving.conversations().length > 0
  const links = kinds.map((kind) => element('a', wording.t.sections[kind], ` href="#${kind}"`))
  if (hasTalk) links.push(element('a', t.conversations, ' href="#conversations"'))

  yield `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${element('title', t.title)}<style>${STYLE}</style></head>
<body><main>${element('h1', t.title)}${paragraphs([t.madeOn(dayOf(now, language)), links.length === 0 && t.nothing])}
<nav>${links.join('')}</nav>\n`
  for (const kind of kinds)
    yield element('h2', wording.t.sections[kind], ` id="${kind}"`) + thingsOf(store, kind, wording)
  if (hasTalk) yield element('h2', t.conversations, ' id="conversations"')
  for (const conversation of archivedConversations(store)) yield* conversationOf(conversation.messages, language)
  yield '</main></body></html>\n'
}

function thingsOf(store: Store, kind: PageKind, wording: Wording): string {
  function entry(thing: Thing<PageKind>): string {
    const { title, phone, details = [], body, outstanding, settled } = describe(kind, thing, wording)
    return `<article>${element('b', title)}${paragraphs([phone, ...details, body, outstanding, settled])}</article>\n`
  }
  if (kind !== 'items') return store.things[kind].all().map(entry).join('')
  return [...Map.groupBy(store.things.items.all(), ({ list }) => list)]
    .map(([list, items]) => element('h3', listName(list, wording.language)) + items.map(entry).join(''))
    .join('')
}

/** A private part is folded away, so that someone looking over her shoulder does not see it. */
function* conversationOf(messages: Iterable<ArchivedMessage>, language: Language): Generator<string> {
  let day = ''
  let isFolded = false
  for (const message of messages) {
    const before = day
    day = capitalised(dayOf(Date.parse(message.sentAt), language))
    if (message.opens && isFolded) yield '</details>'
    if (day !== before) yield element('h3', day)
    if (message.opens) isFolded = message.opens.intent?.startsWith('safety.') ?? false
    if (message.opens && isFolded) yield `<details>${element('summary', archiveMessages[language].private)}`
    yield messageOf(message, language)
  }
  if (isFolded) yield '</details>'
}

function messageOf(message: ArchivedMessage, language: Language): string {
  const t = archiveMessages[language]
  const catalogue = catalogues[language]
  const { role, speaker, author, sentAt, text, notes = [], numbers = [], caveats = [] } = message
  const name = speaker ?? (role === 'user' ? t.you : author ? t.linden : t.other)
  const after = paragraphs([
    ...notes,
    ...numbers.map((entry) => `${numberLabel(entry, catalogue)}: ${entry.number}`),
    ...caveats.map((caveat) => catalogue.conversation.caveats[caveat]),
    message.cutShort && t.cutShort,
    message.isForgotten && t.forgotten,
  ])
  const heading = element('b', `${name}, ${timeOfDay(Date.parse(sentAt), language)}`)
  return `<article>${heading}${element('p', text, ` lang="${message.language}"`)}${after}</article>\n`
}
