import { writeFileSync } from 'node:fs'
import { utteranceOf } from '../../src/main/beats/utterance.ts'
import { cuesOf, stemsOf } from '../../src/main/language/cues.ts'
import { summaryCuesOf } from '../../src/main/language/summaries.ts'
import { plain } from '../../src/main/language/text.ts'
import { chancesOf, clausesOf, isAkin, mentionsIn } from '../../src/main/summaries/heads.ts'
import { isShouted } from '../../src/main/summaries/letter-case.ts'
import { endingOf, type Counts, type Lexicon } from '../../src/main/summaries/lexicon.ts'
import type { Language } from '../../src/shared/vocabulary.ts'
import { readConversations, readMessages } from './examples.ts'

const EXAMPLES = 'models/examples'
const FEWEST_USES = 2
const DESCENT = { steps: 120, rate: 0.3, decay: 4, smallestKept: 0.03 }

/** The chats whose one-word subject is said in them, with the mentions that say it. */
export function subjectBeats(folder: string) {
  return readConversations(folder).flatMap(({ language, messages, beats, boundaries }) =>
    beats.flatMap(({ category, startIndex, subject = '' }, index) => {
      const [stem] = stemsOf(subject, language)
      if (category !== 'regular' || !stem) return []
      const utterances = messages
        .slice(startIndex, boundaries[index])
        .map((one, id) => utteranceOf({ ...one, id, state: 'done', language, timestamp: 0, metadata: {} }, null))
      const mentions = mentionsIn(utterances)
      const isSubject = mentions.map((mention) => isAkin(mention.stem, stem))
      return isSubject.includes(true) ? { utterances, stem, mentions, isSubject } : []
    }),
  )
}

/** No example is tagged, so the small words on either side tell a noun from a verb. */
function wordCounts(language: Language): Record<string, Counts> {
  const { articles, links, beforeVerb } = summaryCuesOf[language]
  const texts = [
    ...readMessages(EXAMPLES).flatMap((one) => (one.language === language ? one.text : [])),
    ...readConversations(EXAMPLES).flatMap((one) =>
      one.language === language ? one.messages.map(({ content }) => content) : [],
    ),
  ]
  const counts = new Map<string, Counts>()
  for (const clause of texts.filter((text) => !isShouted(text)).flatMap(clausesOf)) {
    const words = clause.map(plain)
    for (const [index, word] of words.entries()) {
      if (!/^\p{L}{3,}$/u.test(word) || cuesOf[language].commonWords.has(word)) continue
      const [before = '', after = ''] = [words[index - 1], words[index + 1]]
      const isNoun = articles.has(before) || (links.has(before) && !articles.has(after))
      const isVerb = !isNoun && (beforeVerb.has(before) || articles.has(after))
      const isName = index > 0 && /^\p{Lu}/u.test(clause[index] ?? '')
      for (const key of [word, endingOf(word)]) {
        const [all, noun, verb, name] = counts.get(key) ?? [0, 0, 0, 0]
        counts.set(key, [all + 1, noun + Number(isNoun), verb + Number(isVerb), name + Number(isName)])
      }
    }
  }
  return Object.fromEntries([...counts].filter(([, [all]]) => all >= FEWEST_USES))
}

/** Raises the chance that the mentions of each beat's subject have between them, by AdaGrad. */
function fittedWeights(beats: ReturnType<typeof subjectBeats>): Record<string, number> {
  const weights: Record<string, number> = {}
  const squares = new Map<string, number>()
  for (let step = 0; step < DESCENT.steps; step++) {
    const slopes = new Map<string, number>()
    for (const { mentions, isSubject } of beats) {
      const chances = chancesOf(mentions, weights)
      const right = chances.reduce((sum, chance, index) => sum + (isSubject[index] ? chance : 0), 0)
      for (const [index, chance] of chances.entries()) {
        const error = (isSubject[index] ? chance / right : 0) - chance
        for (const [name, strength] of mentions[index]?.signs ?? [])
          slopes.set(name, (slopes.get(name) ?? 0) + error * strength)
      }
    }
    for (const [name, slope] of slopes) {
      const weight = weights[name] ?? 0
      const pull = slope - DESCENT.decay * weight
      const square = (squares.get(name) ?? 1) + pull ** 2
      squares.set(name, square)
      weights[name] = weight + (DESCENT.rate * pull) / Math.sqrt(square)
    }
  }
  const kept = Object.entries(weights).filter(([, weight]) => Math.abs(weight) >= DESCENT.smallestKept)
  return Object.fromEntries(kept.map(([name, weight]) => [name, Number(weight.toFixed(2))]))
}

export function fitSubjects(): void {
  // The signs of a mention are read from the word counts, so those are written first.
  const lexicon: Lexicon = { en: wordCounts('en'), sv: wordCounts('sv') }
  writeFileSync('models/fitted/words.json', JSON.stringify(lexicon))
  writeFileSync('models/fitted/subjects.json', JSON.stringify(fittedWeights(subjectBeats(EXAMPLES))))
}
