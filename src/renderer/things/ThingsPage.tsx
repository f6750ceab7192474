import './things.css'
import { Page } from '../pages/Page.tsx'
import { Button } from '../primitives/Button.tsx'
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
  return (
    <Page title={t.heading}>
      <ul className="things-menu settling">
        {SECTIONS.map((section) => {
          const Icon = ICONS[section]
          return (
            <li key={section}>
              <Button look="tile" onPress={() => showThings(section)}>
                <b>
                  <Icon aria-hidden />
                  {t.sections[section]}
                </b>
                {t.about[section]}
              </Button>
            </li>
          )
        })}
      </ul>
    </Page>
  )
}
