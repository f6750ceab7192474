import { z } from 'zod'
import { accessCommands } from './access-view.ts'
import { backupCommands } from './backups-view.ts'
import { checkupCommands } from './checkup-view.ts'
import { deletionCommands } from './deletion-view.ts'
import { chooserCommands } from './chooser-view.ts'
import { dictationCommands } from './dictation-view.ts'
import { exportCommands, importCommands } from './exchange-view.ts'
import { memoryCommands } from './memory-view.ts'
import { modelFileCommands } from './model-files-view.ts'
import { preferenceCommands } from './preferences-view.ts'
import { ringCommands } from './rings-view.ts'
import { setUpCommands } from './set-up-view.ts'
import { thingCommands } from './things-view.ts'
import { settingsSchema } from './settings.ts'
import { topicCommands } from './topics-view.ts'
import { CATEGORIES } from './vocabulary.ts'

const id = z.int().positive()
const nothing = z.object({})

export const talkCommands = {
  /** A second send with the same `key` is the same message, so a double click stores one. */
  'message.send': z.object({
    key: z.string().min(1).max(64),
    text: z.string(),
    /** From an answer button: the question that it was under. */
    answers: z.object({ taskId: id, askedIn: id.nullable() }).optional(),
    /** From a file that she opened, so it is someone else's text whatever it says. */
    isLetter: z.boolean().optional(),
  }),
  'message.show': z.object({ messageId: id }),
  'draft.save': z.object({ text: z.string() }),
  'reply.stop': nothing,
  'reply.retry': z.object({ messageId: id }),
  'conversation.start': nothing,
  'card.open': z.object({ cardId: id }),
  'card.continue': z.object({ cardId: id }),
  'card.dismiss': z.object({ cardId: id }),
  'card.correct': z.object({ cardId: id, category: z.enum(CATEGORIES) }),
  'cards.filter': z.object({ category: z.enum(CATEGORIES).nullable() }),
  'cards.more': nothing,
  'transcript.now': nothing,
  'transcript.page': z.object({ direction: z.enum(['earlier', 'later']) }),
  'transcript.read': z.object({ place: z.object({ messageId: id, offset: z.number() }).nullable() }),
  'call.undo': z.object({ callId: id }),
  'question.repeat': z.object({ taskId: id }),
  'settings.change': settingsSchema.omit({ personName: true }).partial(),
  'models.fetch': nothing,
  'view.snapshot': nothing,
}

/** Everything that a window or the command line can ask of the core. */
export const commands = {
  ...talkCommands,
  ...thingCommands,
  ...ringCommands,
  ...setUpCommands,
  ...backupCommands,
  ...checkupCommands,
  ...chooserCommands,
  ...importCommands,
  ...exportCommands,
  ...accessCommands,
  ...dictationCommands,
  ...memoryCommands,
  ...modelFileCommands,
  ...deletionCommands,
  ...topicCommands,
  ...preferenceCommands,
}

export type CommandName = keyof typeof commands
export type CommandInput<Name extends CommandName> = z.infer<(typeof commands)[Name]>

/** Why a command did nothing. Each has its words in the catalogues. */
export type Refusal =
  | 'invalid'
  | 'empty'
  | 'tooLong'
  | 'notFound'
  | 'notSaved'
  | 'urgentNotSaved'
  | 'closed'
  | 'notOpen'
  | 'hidden'
  | 'loginUnchanged'
  | 'changedSince'
  | 'fileTooLarge'
  | 'unreadable'

export type Result = { ok: true } | { ok: false; refusal: Refusal }
