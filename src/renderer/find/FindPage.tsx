import { useEffect } from 'react'
import { run, useView } from '../connection/store.ts'
import { ConversationPage } from './ConversationPage.tsx'
import { FindFrame } from './FindFrame.tsx'
import { useFind, useFindWording } from './place.ts'
import { Search } from './Search.tsx'
import { TopicList } from './TopicList.tsx'
import { TopicPage } from './TopicPage.tsx'

/** Shows whichever of a conversation, a topic and the whole list the core has open. */
export function FindPage() {
  const { t } = useFindWording()
  const place = useFind((state) => state.place)
  const topics = useView((view) => view.topics)

  useEffect(() => void run('topics.open', { place }), [place])
  useEffect(() => () => void run('topics.open', { place: null }), [])

  if (!topics && (place.topicId ?? place.conversationId)) return null
  if (topics?.topic && topics.conversation) {
    const { conversation, topic, all } = topics
    return <ConversationPage key={conversation.id} conversation={conversation} topic={topic} all={all} />
  }
  if (topics?.topic) return <TopicPage key={topics.topic.id} topic={topics.topic} />
  return (
    <FindFrame title={t.heading}>
      <Search />
      {topics && <TopicList {...topics} />}
    </FindFrame>
  )
}
