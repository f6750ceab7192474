import { listed } from '../../../shared/listed.ts'
import { topicMessages } from '../../../shared/messages/topics.ts'
import type { Language } from '../../../shared/vocabulary.ts'
import type { Utterance } from '../../beats/utterance.ts'
import { stemsOf } from '../../language/cues.ts'
import { summaryCuesOf } from '../../language/summaries.ts'
import { plain } from '../../language/text.ts'
import type { Gist, Topic, TopicName } from '../../storage/topics.ts'

const LABEL_WORDS = { fewest: 2, most: 5 }
const TOPICS_IN_OVERVIEW = 3

/** These hold what was done or left over, so being in one of them says nothing of what a conversation is about. */
export const isCatchAll = ({ theme }: Pick<TopicName, 'theme'>) =>
  theme === 'tasks' || theme === 'help' || theme === 'brief'

export function labelOf(name: TopicName, language: Language): string {
  return name.theme === null ? name.label : (name.label ?? topicMessages[language].themes[name.theme])
}

/** The first of the titles that names the gist of her messages in few enough words. */
export function newLabel(titles: string[], { stems }: Gist, hers: Utterance[]): string | undefined {
  const language = hers[0]?.language ?? 'en'
  const { about } = topicMessages[language]
  return titles
    .filter((title) => stemsOf(title, language).some((stem) => stems.includes(stem)))
    .map((title) => (title.split(' ').length < LABEL_WORDS.fewest ? about(asSaid(title, hers, language)) : title))
    .find((label) => label.split(' ').length <= LABEL_WORDS.most)
}

/** "Moon" as she wrote it: "the moon". */
function asSaid(word: string, hers: Utterance[], language: Language): string {
  const words = hers.flatMap(({ text }) => text.split(/[^\p{L}'’-]+/u))
  const index = words.findIndex((one) => plain(one) === plain(word))
  const before = plain(words[index - 1] ?? '')
  const said = words[index] ?? word
  return [
    ...(summaryCuesOf[language].articles.has(before) ? [before] : []),
    said === said.toUpperCase() ? word : said,
  ].join(' ')
}

/** L5, from the topics with the most conversations, largest first. */
export function overviewOf(largest: Topic[], language: Language): string {
  const { overview: t, conversations } = topicMessages[language]
  const [first, ...rest] = largest
    .filter((topic) => !isCatchAll(topic))
    .slice(0, TOPICS_IN_OVERVIEW)
    .map((topic) => t.entry(labelOf(topic, language), conversations(topic.conversationCount)))
  if (!first) return t.tooFew
  return rest.length > 0 ? `${t.most(first)} ${t.next(listed(rest, language))}` : t.most(first)
}
