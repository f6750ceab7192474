import { addMinutes, subDays } from 'date-fns'
import { dateOf, dateTimeOf, momentOf } from '../../../shared/local-time.ts'
import { reminderMessages } from '../../../shared/messages/tools/reminders.ts'
import { nextOccurrence } from '../../../shared/recurrence.ts'
import { SNOOZE_MINUTES } from '../../../shared/rings-view.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import { reminderCuesOf, schedulingCuesOf } from '../../language/scheduling.ts'
import { without } from '../../language/verbatim.ts'
import type { Verb } from '../../understanding/verbs.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import { personIn } from '../contacts/names.ts'
import { bestMatches } from '../matching.ts'
import { hourTest, spanOf, theOne } from '../scheduling/picking.ts'
import { lengthIn, NO_REVISION, readRevision } from '../scheduling/revision.ts'
import { bareSubject, clausesOf, namesAThing, subjectOf } from '../scheduling/subject.ts'
import { momentFor, timingAt, timingOf, type Timing } from '../scheduling/timing.ts'
import type { Scene } from '../tool.ts'
import { selectReminders, soonestFirst } from './candidates.ts'
import type { Draft, ReminderKind } from './draft.ts'

/** In words. A timer starts with no proposal, so a doubtful name is left off. */
const LONGEST_TIMER_NAME = 4
const LONGEST_CONTEXT = 8
const RISING = { from: '05:00', to: '10:00' }

export function kindOf(text: string, language: Language): ReminderKind {
  const { medicine, errand } = reminderCuesOf[language]
  return medicine.test(text) && !errand.test(text) ? 'checkIn' : 'reminder'
}

export function secondsIn(text: string, scene: Scene): number | null {
  return readWhen(text, scene).duration ?? (lengthIn(text, scene)?.seconds || null)
}

/** "Wake me at seven" is the morning, and "wake me at three" the end of a nap. */
function forWaking(timing: Timing): Timing {
  const early = [timing.time, timing.otherTime].find(
    (time) => time !== null && time >= RISING.from && time <= RISING.to,
  )
  return early ? { ...timing, time: early, otherTime: null } : timing
}

/** When it rings, "ring her" must say whom. Her opening words are kept beside it, since a guess could name the wrong person. */
function withContext(subject: string | null, text: string, scene: Scene): string | null {
  const { language } = scene
  const { someone } = schedulingCuesOf[language]
  if (subject === null || !someone.test(subject) || /\p{Lu}/u.test(subject)) return subject
  const [opening = ''] = clausesOf(text, language)
  const context = bareSubject(readWhen(opening, scene).rest, language)
  const tellsWho =
    !someone.test(opening) && !reminderCuesOf[language].request.test(opening) && personIn(context, language)
  return tellsWho && context.split(' ').length <= LONGEST_CONTEXT ? `${subject} (${context})` : subject
}

function readAddition(text: string, scene: Scene): Draft {
  const cues = reminderCuesOf[scene.language]
  const t = reminderMessages[scene.language]
  const when = readWhen(text, scene)
  const subject = cues.wake.test(text) ? t.wake : withContext(subjectOf(text, cues.request, scene), text, scene)
  const kind = kindOf(subject ?? text, scene.language)
  const said = timingOf(when, scene.now)
  const timing = cues.wake.test(text) ? forWaking(said) : said
  const hasOtherTimes = cues.severalTimes.test(text)
  const seconds = secondsIn(text, scene)
  const isFromNow = seconds !== null && momentFor(said, scene.now) === dateTimeOf(scene.now + seconds * 1000)
  const isCountdown = !hasOtherTimes && (isFromNow || (when.time ?? when.date ?? when.repeat) === null)
  const isBareLength = seconds !== null && (subject === null || (when.time === null && !cues.reminding.test(text)))
  if (isCountdown && kind !== 'checkIn' && (isBareLength || cues.timer.test(text))) {
    const isBrief = subject !== null && subject.split(' ').length <= LONGEST_TIMER_NAME
    return { verb: 'time', name: isBrief ? subject : t.timer, seconds }
  }
  const name = subject ?? (cues.alarm.test(text) || cues.timer.test(text) ? t.alarm : null)
  return { verb: 'add', name, kind, timing, hasOtherTimes }
}

function readRecall(text: string, scene: Scene): Draft {
  const { language, now } = scene
  const cues = reminderCuesOf[language]
  const date = dateOf(cues.yesterday.test(text) && !cues.today.test(text) ? subDays(now, 1) : now)
  const fitsHour = hourTest(text, scene) ?? (() => true)
  const isMedicine = cues.medicine.test(text) || cues.taking.test(text)
  const rings = scene.things.rings
    .all()
    .filter(({ dueAt, kind }) => dueAt.startsWith(date) && (!isMedicine || kind === 'checkIn'))
  const named = bestMatches(without(cues.medicine, text), rings, (ring) => ring.text, language)
  const meant = named.length === 0 && (isMedicine || cues.whatRang.test(text)) ? rings : named
  // A snoozed reminder rings again at another hour, and that later answer is the one that counts.
  const asked = meant.filter(({ dueAt }) => fitsHour(dueAt.slice(11, 16)))
  const followsSnooze = (ring: (typeof rings)[number]) =>
    asked.some(({ id, text, answer }) => answer === 'snoozed' && text === ring.text && id < ring.id)
  return {
    verb: 'recall',
    date,
    isMedicine,
    ringIds: meant.filter((ring) => asked.includes(ring) || followsSnooze(ring)).map(({ id }) => id),
  }
}

function readQuestion(text: string, scene: Scene): Draft {
  const cues = reminderCuesOf[scene.language]
  if (cues.didI.test(text) || cues.whatRang.test(text)) return readRecall(text, scene)
  const when = readWhen(text, scene)
  return {
    verb: 'list',
    selection: selectReminders(when.rest, scene),
    span: spanOf(when),
    isTimer: cues.timer.test(text),
  }
}

const openRing = ({ things }: Scene) => things.rings.all().findLast(({ answer }) => answer === null)

function readSnooze(text: string, scene: Scene): Draft | null {
  const ring = openRing(scene)
  if (!ring) return null
  const seconds = secondsIn(text, scene)
  const isPuttingOff = reminderCuesOf[scene.language].snooze.test(text)
  if (
    !isPuttingOff &&
    (seconds === null ||
      schedulingCuesOf[scene.language].editing.test(text) ||
      reminderCuesOf[scene.language].timer.test(text))
  )
    return null
  const named = momentFor(timingOf(readWhen(text, scene), scene.now), scene.now)
  const counted = dateTimeOf(addMinutes(scene.now, seconds === null ? SNOOZE_MINUTES : Math.ceil(seconds / 60)))
  return { verb: 'snooze', ringId: ring.id, when: named !== null && momentOf(named) > scene.now ? named : counted }
}

function readChange(text: string, scene: Scene): Draft {
  const { target, revision } = readRevision(text, scene)
  const selection = selectReminders(target, scene)
  const timers = soonestFirst(scene).filter(({ kind }) => kind === 'timer')
  const extendsTimer = !selection.isFound && revision.shift !== null && timers.length > 0
  return {
    verb: 'change',
    selection: extendsTimer ? { ids: timers.map(({ id }) => id), isFound: true } : selection,
    revision,
    entry: null,
  }
}

function readRemoval(text: string, scene: Scene): Draft {
  const selection = selectReminders(text, scene)
  const ring = openRing(scene)
  const isAll =
    schedulingCuesOf[scene.language].everything.test(text) && (selection.isFound || !namesAThing(text, scene))
  const isStopping =
    reminderCuesOf[scene.language].stop.test(text) &&
    !namesAThing(without(reminderCuesOf[scene.language].stop, text), scene)
  if (ring && isStopping) return { verb: 'silence', ringId: ring.id }

  const only = theOne(selection, soonestFirst(scene))
  const { date } = readWhen(text, scene)
  const skipsOnce = date !== null && reminderCuesOf[scene.language].skip.test(text)
  if (!skipsOnce || !only?.repeat || !only.at.startsWith(date)) return { verb: 'remove', selection, isAll }
  const timing = { ...timingAt(nextOccurrence(only.at, only.repeat, momentOf(only.at))), repeat: only.repeat }
  return { verb: 'change', selection, revision: { ...NO_REVISION, timing }, entry: null }
}

export function readRequest(text: string, verb: Verb, scene: Scene): Draft {
  const cues = reminderCuesOf[scene.language]
  if (cues.plainlyRemove.test(text)) return readRemoval(text, scene)
  const isBareSnooze = cues.snooze.test(text) && subjectOf(without(cues.snooze, text), cues.request, scene) === null
  const snooze = verb === 'change' || (verb === 'add' && isBareSnooze) ? readSnooze(text, scene) : null
  if (snooze) return snooze
  if (verb === 'add' || verb === 'outside' || cues.plainlyAdd.test(text)) return readAddition(text, scene)
  return { read: readQuestion, change: readChange, remove: readRemoval }[verb](text, scene)
}
