import { Leaf, MessageCirclePlus, Settings, TriangleAlert } from 'lucide-react'
import { capitalised } from '../../shared/capitalised.ts'
import { dateInFull, timeInFull } from '../../shared/dates.ts'
import { runAndShow, useCatalogue, useView, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { ThingsButton } from '../things/ThingsButton.tsx'
import { useNow } from './use-now.ts'

export function TopBar() {
  const t = useCatalogue()
  const language = useView(({ settings }) => settings.language)
  const page = useWindow((state) => state.page)
  const now = useNow()

  return (
    <header className="top-bar">
      <h1>
        <Leaf aria-hidden />
        {t.name}
      </h1>
      <Button icon={MessageCirclePlus} onPress={() => runAndShow('conversation.start', {})}>
        {t.bar.newConversation}
      </Button>
      <ThingsButton />
      <Button icon={Settings} isCurrent={page === 'settings'} onPress={() => useWindow.setState({ page: 'settings' })}>
        {t.bar.settings}
      </Button>
      <p className="clock">
        <b>{capitalised(dateInFull(now, language))}</b>
        {timeInFull(now, language)}
      </p>
      <Button
        icon={TriangleAlert}
        look="danger"
        isCurrent={page === 'emergency'}
        onPress={() => useWindow.setState({ page: 'emergency' })}
      >
        {t.bar.emergency}
      </Button>
    </header>
  )
}
