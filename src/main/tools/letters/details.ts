import { valuesOf } from '../../../shared/contact-details.ts'
import { catalogues } from '../../../shared/messages/catalogues.ts'
import { LETTER_CUES } from '../../language/letter-cues.ts'
import { plain, READ_LENGTH, sentencesOf } from '../../language/text.ts'
import { letterParts } from '../../understanding/letters.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Draft as BillDraft } from '../bills/draft.ts'
import { bills } from '../bills/tool.ts'
import type { Addition } from '../calendar/draft.ts'
import { calendar } from '../calendar/tool.ts'
import type { ContactDraft } from '../contacts/draft.ts'
import { readPhone } from '../contacts/phone.ts'
import { contacts } from '../contacts/tool.ts'
import { timingOf } from '../scheduling/timing.ts'
import type { HandOver, Scene, Tool } from '../tool.ts'

/** The details of a letter are on its first pages. */
const LENGTH = 10 * READ_LENGTH

const KEEPERS = { bills, calendar, contacts }

export interface Detail extends HandOver {
  tool: keyof typeof KEEPERS
  /** What she reads beside its tick box. */
  label: string
}

/** Each thing in the letter that could be kept, as a draft for its own tool. */
export function detailsOf(letter: string, scene: Scene): Detail[] {
  const cues = LETTER_CUES[scene.language]
  const { sender } = letterParts(letter, scene.language)
  const sentences = sentencesOf(letter.slice(0, LENGTH)).map((sentence) => sentence.slice(0, READ_LENGTH))
  const about = (cue: RegExp) =>
    sentences
      .filter((sentence) => cue.test(plain(sentence)))
      .join(' ')
      .slice(0, READ_LENGTH)

  const drafts = {
    bills: billIn(about(cues.bill), sender, scene),
    calendar: appointmentIn(about(cues.appointment), sender, scene),
    contacts: contactIn(about(cues.telephone), sender, scene),
  }
  return Object.entries(drafts).flatMap(([tool, draft]) =>
    draft ? detailOf(tool as Detail['tool'], draft, scene) : [],
  )
}

/** The label holds the values that the tool would ask her yes to, or else the question that it has first. */
function detailOf(tool: Detail['tool'], draft: unknown, scene: Scene): Detail {
  const keeper: Tool = KEEPERS[tool]
  const kind = catalogues[scene.language].replies.tools[tool]
  const step = keeper.next(draft, scene)
  const action = 'call' in step && keeper.actions.find(({ name }) => name === step.call.action)
  const agreedTo = action ? action.propose?.(step.call.input, scene).details : undefined
  const words = agreedTo?.join(', ') ?? ('ask' in step ? step.ask.text : 'say' in step ? step.say : '')
  return { tool, draft, agreedTo, label: `${kind}: ${words}` }
}

function billIn(text: string, sender: string | null, scene: Scene): BillDraft | null {
  const draft = bills.begin({ text, verb: 'add' }, scene)
  const { amount, currency, due, reference, payee } = draft.details
  return amount
    ? { ...draft, verb: 'add', details: { amount, currency, due, reference, payee: sender ?? payee } }
    : null
}

function appointmentIn(text: string, sender: string | null, scene: Scene): Addition | null {
  const when = readWhen(text, scene)
  if (when.date === null) return null
  const timing = { ...timingOf(when, scene.now), repeat: null }
  return {
    verb: 'add',
    name: sender,
    timing,
    isYearly: false,
    isWholeDay: false,
    needsBooking: false,
    preface: null,
    clashAccepted: null,
  }
}

function contactIn(text: string, sender: string | null, scene: Scene): ContactDraft | null {
  const phone = readPhone(text, scene)?.phone
  if (!phone) return null
  const saved = scene.things.contacts
    .all()
    .filter((one) => valuesOf('phone', one.phone).includes(phone) || one.name === sender)
  return {
    verb: 'add',
    request: '',
    person: sender ? { name: sender, relation: null } : null,
    ids: saved.map(({ id }) => id),
    isSettled: false,
    field: null,
    values: { phone },
  }
}
