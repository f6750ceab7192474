import './Message.css'
import { memo, useState } from 'react'
import type { MessageView } from '../../../shared/view-state.ts'
import { useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'
import { CategoryChip } from '../../primitives/CategoryChip.tsx'
import { ReadReply } from '../../voice/ReadAloud.tsx'
import { Byline } from './Byline.tsx'
import { Explanation, MoreButton } from './Explanation.tsx'
import { Markdown } from './Markdown.tsx'
import { ReplyExtras } from './ReplyExtras.tsx'

/** A longer message is folded, so that a pasted letter does not bury the conversation. */
const FOLDED_LENGTH = 900

interface Props {
  message: MessageView
  isMarked: boolean
  /** No reply follows it, as in some imported transcripts. */
  isUnanswered: boolean
  /** Words at its end that the question below is showing. */
  tail: string
}

export const Message = memo(function Message({ message: whole, isMarked, isUnanswered, tail }: Props) {
  const message =
    tail && whole.text.endsWith(tail)
      ? { ...whole, closes: null, text: whole.text.slice(0, -tail.length).trimEnd() }
      : whole
  const t = useCatalogue()
  const { opens, closes } = message
  const isReply = message.role === 'assistant'
  // One for each exchange.
  const hasMore = isReply ? message.state !== 'writing' : isUnanswered && message.state === 'done'

  return (
    <div data-message={message.id} data-state={message.state}>
      {opens && (
        <div className={`separator ${opens.category}`}>
          <CategoryChip category={opens.category} label={opens.label} />
        </div>
      )}
      <article className={`message ${message.role}`} data-safety={message.safety} data-marked={isMarked}>
        <div className="message-top">
          <Byline message={message} />
          {isReply && message.state === 'done' && <ReadReply reply={whole} />}
          {hasMore && <MoreButton replyId={message.id} />}
        </div>
        {message.state === 'writing' ? <Writing language={message.language} /> : <Text message={message} />}
        {message.state === 'queued' && <QueuedNote />}
        {isReply && <ReplyExtras reply={message} />}
        {hasMore && <Explanation replyId={message.id} />}
      </article>
      {closes && <div className={`separator end ${closes}`}>{t.backToConversation}</div>}
    </div>
  )
})

function Text({ message: { text, isMarkdown, language, role } }: { message: MessageView }) {
  const t = useCatalogue().conversation
  const [isUnfolded, setIsUnfolded] = useState(false)
  const isLong = role === 'user' && text.length > FOLDED_LENGTH
  if (isMarkdown) return <Markdown text={text} language={language} />

  return (
    <>
      <p className="text" lang={language}>
        {isLong && !isUnfolded ? `${text.slice(0, FOLDED_LENGTH / 3).trimEnd()}…` : text}
      </p>
      {isLong && <Button onPress={() => setIsUnfolded(!isUnfolded)}>{isUnfolded ? t.showLess : t.showAll}</Button>}
    </>
  )
}

function Writing({ language }: { language: string }) {
  const t = useCatalogue()
  const text = useView(({ writing }) => writing?.pieces.join(''))
  if (!text) return <p className="thinking">{t.conversation.thinking}</p>
  return <Markdown text={text} language={language} />
}

/** Shown only if it really has to wait: any message is queued for the moment it takes to understand it. */
function QueuedNote() {
  const t = useCatalogue().conversation
  const note = useView(({ writing, models }) =>
    writing ? t.next : ['fetching', 'preparing'].includes(models.phase) ? t.whenReady : null,
  )
  return note && <p className="note">{note}</p>
}
