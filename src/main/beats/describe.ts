import type { Beat, NewBeat } from '../storage/beats.ts'
import { subjectOf } from '../summaries/subject.ts'
import { extractedTitle, writtenTitle } from '../summaries/title.ts'
import { characterOf } from './character.ts'
import { statusOf } from './status.ts'
import { centreOf, stemsIn, type Utterance } from './utterance.ts'

/** What is decided about a beat. The rest follows from its messages. */
export type Outline = Pick<
  NewBeat,
  'id' | 'conversationId' | 'category' | 'startIndex' | 'endIndex' | 'resumesId' | 'parentId'
> & {
  metadata: Pick<Beat['metadata'], 'intent' | 'confidence'>
}

const MOST_STEMS = 40

/** What she has said about danger is for no visitor's eyes. */
export function isPrivate({ metadata }: Outline): boolean {
  return metadata.intent?.startsWith('safety.') ?? false
}

export const remembered = (utterances: Utterance[]) => utterances.filter(({ isForgotten }) => !isForgotten)

export function described(outline: Outline, utterances: Utterance[], title?: string): NewBeat {
  const { category, metadata } = outline
  const { beatType, ...character } = characterOf(category, utterances)
  const kept = remembered(utterances)
  return {
    ...outline,
    beatType,
    beatStatus: statusOf(category, utterances),
    timestamp: utterances[0]?.timestamp ?? 0,
    topic: title ?? writtenTitle(metadata.intent, utterances) ?? extractedTitle(kept, utterances[0]?.language),
    embedding: centreOf(utterances),
    metadata: {
      ...metadata,
      ...character,
      stems: [...stemsIn(utterances)].slice(0, MOST_STEMS),
      subject: category === 'regular' && !isPrivate(outline) ? subjectOf(utterances) : null,
    },
  }
}
