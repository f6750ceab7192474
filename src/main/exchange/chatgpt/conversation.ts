import { z } from 'zod'
import { MAX_MESSAGE_LENGTH } from '../../../shared/limits.ts'
import { transcriptSchema, type Transcript } from '../transcript.ts'

const messageSchema = z.object({
  id: z.string().nullish(),
  author: z.object({ role: z.string() }),
  create_time: z.number().nullish(),
  recipient: z.string().nullish(),
  content: z.object({ content_type: z.string(), parts: z.array(z.unknown()).nullish() }).nullish(),
  metadata: z.object({ is_visually_hidden_from_conversation: z.boolean().nullish() }).nullish(),
})

const conversationSchema = z.object({
  id: z.string().nullish(),
  conversation_id: z.string().nullish(),
  create_time: z.number().nullish(),
  current_node: z.string().nullish(),
  mapping: z.record(z.string(), z.object({ parent: z.string().nullish(), message: messageSchema.nullish() })),
})

const spokenPart = z.object({ content_type: z.literal('audio_transcription'), text: z.string() })

type Message = z.infer<typeof messageSchema>
type Conversation = z.infer<typeof conversationSchema>

const CITATION = /\uE200[^\uE200\uE201]*\uE201/g
/** A marked name is part of its sentence. It is the second value: entity["city","Paris",0]. */
const NAME = /\uE200entity\uE202\["[^"]*", ?"([^"]*)"[^\uE200\uE201]*\uE201/g
const LONGEST_PIECE = new RegExp(`.{1,${MAX_MESSAGE_LENGTH / 2}}`, 'gsu')

/** What she saw of one of ChatGPT's conversations. The rest has no text, and so is counted as skipped. */
export function transcriptOf(value: unknown): Transcript {
  const conversation = conversationSchema.parse(value)
  const messages = shownBranch(conversation).flatMap((message, index) => {
    const role = message.author.role === 'user' ? 'user' : 'assistant'
    const timestamp = message.create_time || (index === 0 && conversation.create_time) || null
    const text = textOf(message)
    const pieces = text.length > MAX_MESSAGE_LENGTH ? (text.match(LONGEST_PIECE) ?? []) : [text]
    return pieces.map((content) => ({ id: message.id, role, content, timestamp }))
  })
  return transcriptSchema.parse({ id: conversation.conversation_id ?? conversation.id, messages })
}

/** Edits make branches. They are followed upwards, since some exports list no children. */
function shownBranch({ mapping, current_node: current }: Conversation): Message[] {
  const branch = new Set<string>()
  let id = current && mapping[current] ? current : newestLeaf(mapping)
  for (; id && !branch.has(id); id = mapping[id]?.parent ?? undefined) branch.add(id)
  return [...branch].reverse().flatMap((node) => mapping[node]?.message ?? [])
}

function newestLeaf(mapping: Conversation['mapping']): string | undefined {
  const parents = new Set(Object.values(mapping).map(({ parent }) => parent))
  const timeOf = (id: string) => mapping[id]?.message?.create_time ?? 0
  return Object.keys(mapping)
    .filter((id) => !parents.has(id))
    .sort((first, second) => timeOf(first) - timeOf(second))
    .at(-1)
}

function textOf({ author, recipient, content, metadata }: Message): string {
  const isTalk =
    ['user', 'assistant'].includes(author.role) &&
    ['text', 'multimodal_text'].includes(content?.content_type ?? '') &&
    (recipient ?? 'all') === 'all' &&
    !metadata?.is_visually_hidden_from_conversation
  const parts = (isTalk && content?.parts) || []
  return parts
    .flatMap((part) => (typeof part === 'string' ? part : (spokenPart.safeParse(part).data?.text ?? [])))
    .join('\n')
    .replaceAll(NAME, '$1')
    .replaceAll(CITATION, '')
    .trim()
}
