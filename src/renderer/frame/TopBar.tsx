import { Leaf, MessageCirclePlus, Search, Settings, TriangleAlert } from 'lucide-react'
import { runAndShow, useCatalogue, useWindow } from '../connection/store.ts'
import { goTo, useFindWording } from '../find/place.ts'
import { Button } from '../primitives/Button.tsx'
import { NowAndNext } from '../things/NowAndNext.tsx'
import { ThingsButton } from '../things/ThingsButton.tsx'

export function TopBar() {
  const t = useCatalogue()
  const find = useFindWording().t
  const page = useWindow((state) => state.page)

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
      <Button icon={Search} isCurrent={page === 'find'} onPress={() => goTo({})}>
        {find.heading}
      </Button>
      <Button icon={Settings} isCurrent={page === 'settings'} onPress={() => useWindow.setState({ page: 'settings' })}>
        {t.bar.settings}
      </Button>
      <NowAndNext />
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
