import type { ToolName } from '../../../shared/vocabulary.ts'
import { LETTER_CUES } from '../../language/letter-cues.ts'
import { plain, READ_LENGTH, sentencesOf } from '../../language/text.ts'
import { letterParts } from '../../understanding/letters.ts'
import { readWhen } from '../../understanding/when/read-when.ts'
import type { Draft as BillDraft } from '../bills/draft.ts'
import { bills } from '../bills/tool.ts'
import type { Addition } from '../calendar/draft.ts'
import type { ContactDraft } from '../contacts/draft.ts'
import { readPhone } from '../contacts/phone.ts'
import { timingOf } from '../scheduling/timing.ts'
import type { Scene } from '../tool.ts'

/** The details of a letter are on its first pages. */
const LENGTH = 10 * READ_LENGTH

/** A draft for each thing in the letter that could be kept. Each is then put to her, with its exact values, by its own tool. */
export function detailsOf(letter: string, scene: Scene): { tool: ToolName; draft: unknown }[] {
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
  return Object.entries(drafts).flatMap(([tool, draft]) => (draft ? { tool: tool as ToolName, draft } : []))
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
  return {
    verb: 'add',
    request: '',
    person: sender ? { name: sender, relation: null } : null,
    ids: [],
    isSettled: false,
    field: null,
    values: { phone },
  }
}
