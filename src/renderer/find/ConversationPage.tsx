import { ArrowLeft, FolderInput, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { timeOfDay } from '../../shared/dates.ts'
import type { TopicsView, TopicView } from '../../shared/topics-view.ts'
import { run, useCatalogue } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { CategoryChip } from '../primitives/CategoryChip.tsx'
import { ConversationTile, Outline } from './ConversationTile.tsx'
import { FindFrame } from './FindFrame.tsx'
import { goTo, openMessage, showMore, useFindWording } from './place.ts'
import { Asking, DeleteQuestion, NameForm } from './questions.tsx'
import { Tile, Tiles } from './TileList.tsx'

interface Props {
  conversation: NonNullable<TopicsView['conversation']>
  topic: TopicView
  all: TopicsView['all']
}

export function ConversationPage({ conversation, topic, all }: Props) {
  const { t, language } = useFindWording()
  const { categories } = useCatalogue()
  const { id: conversationId, title, cards, related } = conversation
  const [asking, setAsking] = useState<'move' | 'delete' | null>(null)

  async function move(to: number | string, label: string): Promise<void> {
    if (!(await run('conversation.move', { conversationId, to }))) return
    setAsking(null)
    goTo({ conversationId }, t.move.done(label))
  }

  async function remove(): Promise<void> {
    if (await run('conversation.delete', { conversationId }))
      goTo(topic.conversationCount > 1 ? { topicId: topic.id } : {}, t.remove.done(title))
  }

  return (
    <FindFrame title={title}>
      <div className="buttons">
        <Button icon={ArrowLeft} onPress={() => goTo({ topicId: topic.id })}>
          {t.backToTopic}
        </Button>
        <Button icon={FolderInput} onPress={() => setAsking('move')}>
          {t.move.open}
        </Button>
        <Button icon={Trash2} onPress={() => setAsking('delete')}>
          {t.remove.conversation}
        </Button>
      </div>
      {asking === 'move' && (
        <Asking>
          <Tiles heading={t.move.choose} isGrid onMore={all.hasMore && showMore}>
            {all.rows
              .filter(({ id }) => id !== topic.id)
              .map(({ id, label }) => (
                <Tile key={id} onPress={() => move(id, label)}>
                  <b>{label}</b>
                </Tile>
              ))}
          </Tiles>
          <NameForm words={t.move} onSave={(name) => move(name, name)} onCancel={() => setAsking(null)} />
        </Asking>
      )}
      {asking === 'delete' && (
        <DeleteQuestion
          question={t.remove.askConversation(title, t.messages(conversation.messageCount))}
          hasOpenTask={conversation.hasOpenTask}
          onDelete={remove}
          onKeep={() => setAsking(null)}
        />
      )}
      <div className="tiles">
        <b>{t.inTopic(topic.label)}</b>
        <Outline {...conversation} />
      </div>
      <Tiles heading={t.cards} onMore={cards.hasMore && showMore}>
        {cards.rows.map(({ firstMessageId: id, category, title: name, startedAt }) => (
          <Tile key={id} name={`card ${id}`} onPress={() => openMessage(id)}>
            <span className="facts">
              <CategoryChip category={category} label={categories[category]} />
              <b className="words">{name}</b>
              <time>{timeOfDay(startedAt, language)}</time>
            </span>
          </Tile>
        ))}
      </Tiles>
      {related.length > 0 && (
        <Tiles heading={t.related}>
          {related.map((other) => (
            <ConversationTile key={other.id} conversation={other} />
          ))}
        </Tiles>
      )}
    </FindFrame>
  )
}
