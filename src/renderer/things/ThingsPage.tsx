import './things.css'
import { Page } from '../pages/Page.tsx'
import { Tiles } from '../primitives/Tiles.tsx'
import { Agenda } from './Agenda.tsx'
import { DonePage } from './DonePage.tsx'
import { DiaryPage, KindPage, ListsPage } from './kind-pages.tsx'
import { SectionPage } from './SectionPage.tsx'
import { ICONS, SECTIONS, showThings, useSection } from './sections.ts'
import { useWording } from './wording.ts'

export function ThingsPage() {
  const { t } = useWording()
  const section = useSection()

  switch (section) {
    case null:
      return <Menu />
    case 'today':
      return (
        <SectionPage title={t.sections.today}>
          <Agenda looksAhead />
        </SectionPage>
      )
    case 'done':
      return <DonePage />
    case 'events':
      return <DiaryPage />
    case 'items':
      return <ListsPage />
    default:
      return <KindPage key={section} kind={section} />
  }
}

function Menu() {
  const { t } = useWording()
  const tiles = SECTIONS.map((name) => ({ name, icon: ICONS[name], title: t.sections[name], about: t.about[name] }))
  return (
    <Page title={t.heading}>
      <Tiles tiles={tiles} onPress={showThings} />
    </Page>
  )
}
