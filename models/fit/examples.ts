import { globSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import { VERBS, type Verb } from '../../src/main/understanding/verbs.ts'
import { INTENTS, type Intent } from '../../src/shared/intents.ts'
import {
  CATEGORIES,
  LANGUAGES,
  SAFETY_KINDS,
  TOOLS,
  type BeatStatus,
  type Category,
  type Language,
  type Role,
} from '../../src/shared/vocabulary.ts'

const STATUSES = ['complete', 'incomplete', 'tentative'] as const

export interface LabelledMessage {
  text: string
  language: Language
  intent: Intent
  /** For a request to a tool that keeps things. */
  verb: Verb | null
}

export interface LabelledConversation {
  language: Language
  messages: { role: Role; content: string }[]
  /** The indices, other than 0, at which a beat starts. */
  boundaries: number[]
  /** Public dialogues have boundaries only. `resumes` is the index of the first beat on the same subject. */
  beats?: { startIndex: number; category: Category; beatStatus: BeatStatus; resumes: number | null; subject?: string }[]
}

function filesIn(folder: string, ending: string): { language: Language; lines: string[] }[] {
  return globSync(join(folder, '*', `*.${ending}`))
    .sort()
    .map((path) => ({
      language: z.enum(LANGUAGES).parse(basename(dirname(path))),
      lines: readFileSync(path, 'utf8').split('\n').filter(Boolean),
    }))
}

/** Messages in the format of models/examples/README.md. */
export function readMessages(folder: string): LabelledMessage[] {
  return filesIn(folder, 'tsv').flatMap(({ language, lines }) =>
    lines.map((line) => {
      const [label = '', text = ''] = line.split('\t')
      const [family, action] = label.split('.')
      const tool = TOOLS.find((name) => name === family)
      const verb = tool && action ? (VERBS.find((name) => name === action) ?? 'outside') : null
      return { text, language, verb, intent: z.enum(INTENTS).parse(tool ? `task.${tool}` : label) }
    }),
  )
}

export function readConversations(folder: string): Required<LabelledConversation>[] {
  return filesIn(folder, 'txt').flatMap(({ language, lines }) =>
    lines
      .join('\n')
      .split(/^===$/m)
      .filter((block) => block.trim())
      .map((block) => parseConversation(block.trim().split('\n'), language)),
  )
}

function parseConversation(lines: string[], language: Language): Required<LabelledConversation> {
  const heading = z.tuple([z.literal('#'), z.enum(CATEGORIES), z.enum(STATUSES), z.string()])
  const messages: LabelledConversation['messages'] = []
  const beats: Required<LabelledConversation>['beats'] = []
  const subjects: string[] = []
  for (const line of lines) {
    if (line.startsWith('#')) {
      const [, category, beatStatus, subject] = heading.parse(line.trim().split(' '))
      beats.push({
        startIndex: messages.length,
        category,
        beatStatus,
        subject,
        resumes: subjects.includes(subject) ? subjects.indexOf(subject) : null,
      })
      subjects.push(subject)
    } else {
      messages.push({ role: line.startsWith('U:') ? 'user' : 'assistant', content: line.slice(2).trim() })
    }
  }
  return { language, messages, beats, boundaries: beats.slice(1).map(({ startIndex }) => startIndex) }
}

const request = z.object({
  text: z.string(),
  language: z.enum(LANGUAGES),
  category: z.enum(CATEGORIES),
  tool: z.enum(TOOLS).nullable(),
  safety: z.enum(SAFETY_KINDS).nullable().default(null),
  sourceIntent: z.string().optional(),
})

export type Request = z.infer<typeof request>

export function readJsonLines(path: string): unknown[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line): unknown => JSON.parse(line))
}

export function readRequests(folder: string, name: string): Request[] {
  return readJsonLines(join(folder, `requests-${name}.jsonl`)).map((row) => request.parse(row))
}

export function readScams(folder: string) {
  const row = z.object({ text: z.string(), label: z.enum(['ordinary', 'spam', 'scam']) })
  return readJsonLines(join(folder, 'scams.jsonl')).map((line) => row.parse(line))
}

const dialogue = z.object({
  language: z.enum(LANGUAGES).default('en'),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })),
  boundaries: z.array(z.int()),
  beats: z
    .array(
      z.object({
        startIndex: z.int(),
        category: z.enum(CATEGORIES),
        beatStatus: z.enum(STATUSES),
        resumes: z.int().nullable(),
      }),
    )
    .optional(),
})

export function readDialogues(folder: string, name: string): LabelledConversation[] {
  return readJsonLines(join(folder, `segmentation-${name}.jsonl`)).map((row) => dialogue.parse(row))
}

/** Every fifth row of a public set is kept out of fitting, to measure on. */
export function isFitted(_: unknown, index: number): boolean {
  return index % 5 !== 0
}
