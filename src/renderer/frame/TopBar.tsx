import './TopBar.css'
import { CalendarDays, Leaf, Menu, MessageCirclePlus, Search, Settings, TriangleAlert, X } from 'lucide-react'
import { useState } from 'react'
import { isShared } from '../../shared/access-view.ts'
import { HideButton } from '../access/HideButton.tsx'
import { runAndShow, useCatalogue, useView, useWindow, type Page } from '../connection/store.ts'
import { goTo, useFindWording } from '../find/place.ts'
import { Button } from '../primitives/Button.tsx'
import { Panes } from '../talk/Panes.tsx'
import { NowAndNext } from '../things/NowAndNext.tsx'
import { showThings } from '../things/sections.ts'
import { useWording } from '../things/wording.ts'

const show = (page: Page) => useWindow.setState({ page })

/** Where its buttons do not fit on a row, Menu unfolds them. Emergency numbers and Hide screen are never behind it. */
export function TopBar() {
  const t = useCatalogue()
  const things = useWording().t
  const find = useFindWording().t
  const page = useWindow((state) => state.page)
  const canHide = useView(isShared)
  const [isUnfolded, setUnfolded] = useState(false)
  const fold = () => setUnfolded(false)
  const folding = (go: () => unknown) => () => {
    fold()
    go()
  }

  return (
    <header className="top-bar" data-unfolded={isUnfolded} data-can-hide={canHide}>
      <h1>
        <Leaf aria-hidden />
        {t.name}
      </h1>
      <div className="menu">
        <Button icon={isUnfolded ? X : Menu} isExpanded={isUnfolded} onPress={() => setUnfolded(!isUnfolded)}>
          {t.bar.menu}
        </Button>
      </div>
      <div className="places">
        <Button icon={MessageCirclePlus} onPress={folding(() => runAndShow('conversation.start', {}))}>
          {t.bar.newConversation}
        </Button>
        <Button icon={CalendarDays} isCurrent={page === 'things'} onPress={folding(() => showThings(null))}>
          {things.heading}
        </Button>
        <Button icon={Search} isCurrent={page === 'find'} onPress={folding(() => goTo({}))}>
          {find.heading}
        </Button>
        <Button icon={Settings} isCurrent={page === 'settings'} onPress={folding(() => show('settings'))}>
          {t.bar.settings}
        </Button>
      </div>
      <Panes onChosen={fold} />
      <NowAndNext />
      {canHide && <HideButton />}
      <Button
        icon={TriangleAlert}
        look="danger"
        isCurrent={page === 'emergency'}
        onPress={folding(() => show('emergency'))}
      >
        {t.bar.emergency}
      </Button>
    </header>
  )
}
