import { run, useCatalogue } from '../../connection/store.ts'
import { Button } from '../../primitives/Button.tsx'

export function Welcome() {
  const t = useCatalogue()
  return (
    <div className="welcome">
      <div>
        <p className="byline">{t.name}</p>
        <p>{t.conversation.welcome}</p>
      </div>
      {t.conversation.starters.map((text) => (
        <Button key={text} look="tile" onPress={() => run('message.send', { key: crypto.randomUUID(), text })}>
          <b>{text}</b>
        </Button>
      ))}
    </div>
  )
}
