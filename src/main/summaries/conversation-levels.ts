import { capitalised } from '../../shared/capitalised.ts'
import { listed } from '../../shared/listed.ts'
import { summaryMessages } from '../../shared/messages/summaries.ts'
import type { Language } from '../../shared/vocabulary.ts'
import type { Utterance } from '../beats/utterance.ts'
import { summaryCuesOf } from '../language/summaries.ts'
import { plain } from '../language/text.ts'
import type { ConversationSummary } from '../storage/conversation-summaries.ts'
import { isWrittenByCode, languageIn, type BeatSource } from './beat-levels.ts'
import { inOrder, isApart, namingPhrases } from './phrases.ts'
import { quotesOf, voiceOf, type Quote } from './quotes.ts'
import { choose, standingAlone, substanceOf, worthOf } from './salience.ts'
import { pronounOf, reported } from './speakers.ts'
import { extractedTitle } from './title.ts'

const MOST_SUBJECTS = 3
/** A side that said no more than this is not quoted. */
const LEAST_GAIN = 1.6
const QUOTED_WORDS = 16
const FAVOUR = { question: 0.7, purpose: 1.4, opening: 1.3 }

/** L3 and L4 with no model: who talked about what, and what each side said that matters most. */
export function instantOverview(beats: BeatSource[]): ConversationSummary {
  const all = beats.flatMap(({ utterances }) => utterances)
  const language = languageIn(all)
  const t = summaryMessages[language]
  const spoken = all.filter(({ metadata }) => metadata.author !== 'code')
  const subjects = subjectsOf(beats, language)
  const people = capitalised(listed(peopleIn(all, language), language))

  const quotes = quotesFrom(spoken)
  const opening = subjects.length > 0 ? t.talkedAbout(people, listed(subjects, language)) : t.hadChat(people)
  const [main] = beats.toSorted((first, second) => second.utterances.length - first.utterances.length)
  return {
    l3: [opening, reported(quotes, language)].join(' ').trim(),
    l4: main && isHelp(main) ? capitalised(t.usingLinden) : extractedTitle(main?.utterances ?? []),
  }
}

/** The sentence that says most on each side, the second adding to the first. */
function quotesFrom(spoken: Utterance[]): Quote[] {
  const worth = worthOf(spoken)
  const chosen: Quote[] = []
  for (const side of Map.groupBy(quotesOf(spoken), ({ from }) => from.role).values()) {
    const best = choose(side, {
      worth,
      cost: ({ words }) => Math.max(words, QUOTED_WORDS / 2) / QUOTED_WORDS,
      favour: (quote) =>
        (favourOf(quote) * (quote.turn === 0 ? FAVOUR.opening : 1) * Math.min(1, substanceOf(quote, spoken))) /
        (1 + (2 * quote.turn) / spoken.length),
      most: 1,
      least: LEAST_GAIN,
      known: chosen.flatMap(({ stems }) => [...stems]),
    })
    chosen.push(...best)
  }
  return chosen.sort((first, second) => first.turn - second.turn)
}

const isHelp = (beat: BeatSource) => beat.category === 'meta' && isWrittenByCode(beat)

function favourOf(quote: Quote): number {
  const hasPurpose = summaryCuesOf[quote.from.language].purpose.test(plain(quote.text))
  return standingAlone(quote) * (quote.isQuestion ? FAVOUR.question : 1) * (hasPurpose ? FAVOUR.purpose : 1)
}

function peopleIn(utterances: Utterance[], language: Language): string[] {
  const { user, assistant } = summaryMessages[language].pronouns
  const people = new Set(utterances.flatMap((one) => (voiceOf(one) === 'letter' ? user : pronounOf(one, language))))
  return utterances.some(({ metadata }) => metadata.speaker) ? [...people].slice(0, MOST_SUBJECTS) : [user, assistant]
}

/** One for each of the longest beats, or two for a lone beat, and none twice. */
function subjectsOf(beats: BeatSource[], language: Language): string[] {
  const t = summaryMessages[language]
  const talks = beats.flatMap((beat) => (isHelp(beat) ? [] : [beat.utterances]))
  const longest = talks.toSorted((first, second) => second.length - first.length).slice(0, MOST_SUBJECTS)
  const subjects = longest
    .flatMap((talk) => namingPhrases(talk, talks.length === 1 ? 2 : 1))
    .filter((phrase, index, all) => all.slice(0, index).every((other) => isApart(phrase, other)))
  return [...inOrder(subjects), ...(beats.some(isHelp) ? [t.usingLinden] : [])].slice(0, MOST_SUBJECTS)
}
