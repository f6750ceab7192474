import { LayoutGrid, Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type { TopicsView } from '../../shared/topics-view.ts'
import { run } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { ConversationTile } from './ConversationTile.tsx'
import { FindFrame } from './FindFrame.tsx'
import { goTo, showMore, useFindWording } from './place.ts'
import { Asking, DeleteQuestion, NameForm } from './questions.tsx'
import { Tiles } from './TileList.tsx'

export function TopicPage({ topic }: { topic: NonNullable<TopicsView['topic']> }) {
  const { t } = useFindWording()
  const { id: topicId, label, conversationCount, conversations } = topic
  const [asking, setAsking] = useState<'rename' | 'delete' | null>(null)

  async function rename(name: string): Promise<void> {
    if (!(await run('topic.rename', { topicId, label: name }))) return
    setAsking(null)
    goTo({ topicId }, t.rename.done(name))
  }

  async function remove(): Promise<void> {
    if (await run('topic.delete', { topicId, conversationCount })) goTo({}, t.remove.done(label))
  }

  return (
    <FindFrame title={label}>
      <div className="buttons">
        <Button icon={LayoutGrid} onPress={() => goTo({})}>
          {t.allTopics}
        </Button>
        <Button icon={Pencil} onPress={() => setAsking('rename')}>
          {t.rename.open}
        </Button>
        <Button icon={Trash2} onPress={() => setAsking('delete')}>
          {t.remove.topic}
        </Button>
      </div>
      {asking === 'rename' && (
        <Asking>
          <NameForm words={t.rename} initial={label} onSave={rename} onCancel={() => setAsking(null)} />
        </Asking>
      )}
      {asking === 'delete' && (
        <DeleteQuestion
          question={t.remove.askTopic(label, t.conversations(conversationCount))}
          hasOpenTask={topic.hasOpenTask}
          onDelete={remove}
          onKeep={() => setAsking(null)}
        />
      )}
      <Tiles heading={t.conversations(conversationCount)} onMore={conversations.hasMore && showMore}>
        {conversations.rows.map((conversation) => (
          <ConversationTile key={conversation.id} conversation={conversation} />
        ))}
      </Tiles>
    </FindFrame>
  )
}
