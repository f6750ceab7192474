import { z } from 'zod'
import { INTENTS } from '../../../shared/intents.ts'
import { SERVICES } from '../../../shared/phone-numbers.ts'
import { preferenceCommands } from '../../../shared/preferences-view.ts'
import { settingsSchema } from '../../../shared/settings.ts'
import { KINDS, thingSchemas, type Kind } from '../../../shared/things.ts'
import { CATEGORIES, COUNTRIES, LANGUAGES, SAFETY_KINDS, SUBJECTS } from '../../../shared/vocabulary.ts'

/** Every released version must stay readable. Raise it when an older Linden would misread something. */
export const ARCHIVE_VERSION = 1

const time = z.iso.datetime({ offset: true })
const intent = z.enum(INTENTS)
/** Counts from 0. */
const index = z.int().nonnegative()

/** A stretch on one subject, task or help question. It is private if its intent starts with "safety.". */
const partSchema = z.object({
  category: z.enum(CATEGORIES),
  intent: intent.nullable(),
  /** She has said that this is its category. */
  isCorrected: z.boolean().optional(),
  /** These name the message that opens another part of the same conversation. */
  resumes: index.optional(),
  within: index.optional(),
})

/** None of these can name a call, a question or a button. */
export const detailsSchema = z.object({
  speaker: z.string().optional(),
  sourceId: z.union([z.string(), z.number()]).optional(),
  author: z.enum(['model', 'code']).optional(),
  intent: intent.optional(),
  safety: z.enum(SAFETY_KINDS).optional(),
  isLetter: z.boolean().optional(),
  isFromMemory: z.boolean().optional(),
  markdown: z.string().optional(),
  title: z.string().optional(),
  taskStatus: z.enum(['complete', 'incomplete', 'tentative']).optional(),
  notes: z.array(z.string()).optional(),
  caveats: z.array(z.enum(['fallible', 'partlyRead', 'nothingDone', 'noRecall'])).optional(),
  numbers: z
    .array(z.object({ service: z.enum(SERVICES), number: z.string(), country: z.enum(COUNTRIES).nullable() }))
    .optional(),
})

/** An earlier message that the model was shown beside one of hers, and that the reply may therefore repeat. */
const recalledSchema = z.object({
  kind: z.enum(['message', 'card', 'task']),
  /** The source's place in this export. */
  conversation: index,
  message: index,
  /** As she is shown it, and as the model was given it. */
  text: z.string(),
  line: z.string(),
})

/** Those that are about her, and not about this computer. */
export const archivedSettingsSchema = settingsSchema
  .pick({
    ...{ address: true, helperName: true, helperPhone: true, language: true, country: true, textSize: true },
    ...{ theme: true, columns: true, sensitivity: true, speechSpeed: true, readsReplies: true },
  } as const)
  .partial()

const messageSchema = z.object({
  role: z.enum(['user', 'assistant']),
  sentAt: time,
  language: z.enum(LANGUAGES),
  text: z.string(),
  opens: partSchema.optional(),
  isForgotten: z.boolean().optional(),
  isTaskReply: z.boolean().optional(),
  cutShort: z.enum(['stopped', 'interrupted', 'failed']).optional(),
  recalled: z.array(recalledSchema).optional(),
  ...detailsSchema.shape,
})

const label = z.string().min(1)
const conversationSchema = z.object({
  startedAt: time,
  /** By which the file that it was once imported from is recognised. */
  importKey: z.string().optional(),
  /** Only one that she has named or chosen. */
  topic: z
    .union([
      z.object({ theme: z.enum([...SUBJECTS, 'tasks', 'help', 'brief']), label: label.nullable() }),
      z.object({ theme: z.null(), label }),
    ])
    .optional(),
  messages: z.array(messageSchema),
})

export const headingSchema = z.object({ format: z.literal('linden'), version: z.int().positive() })

/** A file from before a kind of thing existed has no list of it. */
const shelves = Object.fromEntries(KINDS.map((kind) => [kind, z.array(thingSchemas[kind]).default([])])) as {
  [Of in Kind]: z.ZodDefault<z.ZodArray<(typeof thingSchemas)[Of]>>
}

export const archiveSchema = headingSchema.extend({
  exportedAt: time,
  preferences: preferenceCommands['preferences.change'],
  settings: archivedSettingsSchema.optional(),
  things: z.object(shelves),
  conversations: z.array(conversationSchema),
})

export type Archive = z.infer<typeof archiveSchema>
export type ArchivedConversation = z.infer<typeof conversationSchema>
export type ArchivedMessage = z.infer<typeof messageSchema>
export type ArchivedPart = z.infer<typeof partSchema>
