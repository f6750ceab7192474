import { calendarMessages } from '../../../shared/messages/tools/calendar.ts'
import { stemsOf } from '../../language/cues.ts'
import { calendarCuesOf, schedulingCuesOf } from '../../language/scheduling.ts'
import { literally, without } from '../../language/verbatim.ts'
import type { Verb } from '../../understanding/verbs.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import { bestMatches } from '../matching.ts'
import { namedBy, select, spanOf } from '../scheduling/picking.ts'
import { readRevision } from '../scheduling/revision.ts'
import { bareSubject, subjectOf } from '../scheduling/subject.ts'
import { momentFor, timingOf } from '../scheduling/timing.ts'
import type { Scene } from '../tool.ts'
import type { Addition, Draft, Search } from './draft.ts'
import { candidatesIn, upcoming } from './entries.ts'

/** In "I rang the dentist and they can fit me in on Friday", the clause with the day only points back. */
function titleOf(text: string, scene: Scene): string | null {
  const { request, pointsBack, sender } = calendarCuesOf[scene.language]
  const subject = subjectOf(text, request, scene)
  if (subject === null) return null
  const from = sender.map((cue) => cue.exec(subject)?.[1]).find(Boolean)
  if (from) return bareSubject(from, scene.language) || subject
  if (!pointsBack.test(subject)) return subject
  const { usualWords } = schedulingCuesOf[scene.language]
  return (
    usualWords.map(([usual, others]) => (others.exec(text) ?? literally(usual).exec(text))?.[0]).find(Boolean) ??
    subject
  )
}

function readAddition(request: string, scene: Scene): Addition {
  const cues = calendarCuesOf[scene.language]
  const text = without(cues.andRemind, request)
  const { repeat, ...timing } = timingOf(readWhen(text, scene), scene.now)
  const isYearly = timing.time === null && (repeat?.every === 'year' || cues.yearly.test(text))
  const first = repeat && momentFor({ ...timing, repeat, time: timing.time ?? '23:59' }, scene.now)
  const isDated = timing.date !== null || (repeat?.weekdays.length ?? 0) > 0
  return {
    verb: 'add',
    name: titleOf(text, scene),
    timing: { ...timing, date: isDated ? (first?.slice(0, 10) ?? timing.date) : null, repeat: null },
    isYearly,
    isWholeDay: isYearly || cues.noTime.test(text),
    needsBooking: false,
    preface: repeat && !isYearly ? calendarMessages[scene.language].firstOnly : null,
    clashAccepted: null,
  }
}

function readBooking(text: string, scene: Scene): Addition {
  const { language } = scene
  const t = calendarMessages[language]
  const name = subjectOf(text, calendarCuesOf[language].booking, scene)
  const contacts = bestMatches(
    name ?? text,
    scene.things.contacts.all(),
    (contact) => `${contact.name} ${contact.relation ?? ''}`,
    language,
  )
  const numbers = contacts.flatMap((contact) => (contact.phone === null ? [] : t.number(contact.name, contact.phone)))
  const preface = [t.cannotBook, ...numbers, t.canNote].join(' ')
  return { ...readAddition(text, scene), name, isYearly: false, isWholeDay: true, needsBooking: true, preface }
}

function readSearch(text: string, scene: Scene): Search {
  const { language } = scene
  const cues = calendarCuesOf[language]
  const when = readWhen(text, scene)
  const span = spanOf(when)
  const events = upcoming(scene)
  if (cues.yearlyOnes.test(text))
    return { verb: 'read', span, ids: events.filter(({ isYearly }) => isYearly).map(({ id }) => id) }
  const words = without(cues.anyEntry, without(cues.request, when.rest))
  const ids = namedBy(words, candidatesIn(scene), language).map(({ id }) => id)
  const asksByName = cues.asksWhen.test(text) && stemsOf(words, language).length > 0
  // "Is the dentist this week?" is answered by its day, whichever week that is in.
  const isElsewhere =
    span !== null && events.every(({ id, date }) => !ids.includes(id) || date < span.from || date > span.to)
  if (ids.length > 0 && (asksByName || (isElsewhere && !cues.asksIfFree.test(text))))
    return { verb: 'read', span: null, ids }
  if (span) return { verb: 'read', span, ids: null }
  return { verb: 'read', span, ids: ids.length > 0 || asksByName ? ids : null }
}

export function readRequest(text: string, verb: Verb, scene: Scene): Draft {
  const cues = calendarCuesOf[scene.language]
  if (verb === 'remove' || cues.plainlyRemove.test(text)) {
    const selection = select(text, candidatesIn(scene), scene)
    return {
      verb: 'remove',
      selection,
      isAll: selection.isFound && schedulingCuesOf[scene.language].everything.test(text),
    }
  }
  if (verb === 'outside' || cues.plainlyBook.test(text)) return readBooking(text, scene)
  if (verb !== 'change') return verb === 'add' ? readAddition(text, scene) : readSearch(text, scene)
  const { target, revision } = readRevision(text, scene)
  const selection = select(target, candidatesIn(scene), scene)
  return { verb: 'change', selection, revision, entry: null, isBooked: cues.booked.test(text), clashAccepted: null }
}
