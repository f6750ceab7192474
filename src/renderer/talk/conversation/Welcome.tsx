import { useState } from 'react'
import { run, useCatalogue, useView } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'

export function Welcome() {
  const t = useCatalogue()
  const unfinished = useView((view) => view.unfinished)
  const [isLeft, setIsLeft] = useState(false)
  const says = (text: string) => (
    <div>
      <p className="byline">{t.name}</p>
      <p role={isLeft ? 'status' : undefined}>{text}</p>
    </div>
  )

  async function leave(cardId: number): Promise<void> {
    if (await run('card.dismiss', { cardId })) setIsLeft(true)
  }

  // No starters here: one would appear just where she has pressed.
  if (isLeft) return <div className="welcome">{says(t.conversation.leftUnfinished)}</div>
  if (unfinished)
    return (
      <div className="welcome">
        {says(t.conversation.offerUnfinished(unfinished.title))}
        <div className="buttons">
          <Button look="primary" onPress={() => run('card.continue', { cardId: unfinished.id })}>
            {t.cards.continue}
          </Button>
          <Button onPress={() => leave(unfinished.id)}>{t.cards.dismiss}</Button>
        </div>
      </div>
    )
  return (
    <div className="welcome">
      {says(t.conversation.welcome)}
      {t.conversation.starters.map((text) => (
        <Button key={text} look="tile" onPress={() => run('message.send', { key: crypto.randomUUID(), text })}>
          <b>{text}</b>
        </Button>
      ))}
    </div>
  )
}
