import { utteranceOf } from '../../src/main/beats/utterance.ts'

/** Her message, Linden's reply, her message, and so on. */
export function utterances(texts, language = 'en') {
  return texts.map((content, index) =>
    utteranceOf(
      {
        id: index + 1,
        role: index % 2 === 0 ? 'user' : 'assistant',
        state: 'done',
        language,
        timestamp: 0,
        metadata: {},
        content,
      },
      null,
    ),
  )
}
