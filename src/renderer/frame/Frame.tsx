import './Frame.css'
import { useLayoutEffect } from 'react'
import { Damaged } from '../backups/Damaged.tsx'
import { useWindow } from '../connection/store.ts'
import { FindPage } from '../find/FindPage.tsx'
import { EmergencyPage } from '../pages/EmergencyPage.tsx'
import { SettingsPage } from '../pages/SettingsPage.tsx'
import { Rings } from '../rings/Rings.tsx'
import { ClockWarning } from '../set-up/ClockWarning.tsx'
import { SetUp } from '../set-up/SetUp.tsx'
import { SetUpBar } from '../set-up/SetUpBar.tsx'
import { ThingsPage } from '../things/ThingsPage.tsx'
import { Announcer } from '../talk/conversation/Announcer.tsx'
import { Talk } from '../talk/Talk.tsx'
import { TopBar } from './TopBar.tsx'

export function Frame() {
  const settings = useWindow(({ view }) => view?.settings)
  const isDamaged = useWindow(({ view }) => view?.backups.closed === 'damaged')
  const page = useWindow((state) => state.page)

  useLayoutEffect(() => {
    if (!settings) return
    document.documentElement.lang = settings.language
    document.documentElement.dataset.theme = settings.theme
    document.documentElement.style.setProperty('--text-scale', String(settings.textSize / 100))
  }, [settings])

  if (!settings) return null
  return (
    <div className="frame">
      <div>
        {settings.setUpStep || isDamaged ? <SetUpBar canLeave={!isDamaged} /> : <TopBar />}
        <Rings />
        <ClockWarning />
      </div>
      <main>
        {/* Kept mounted behind a page, so that she comes back to it exactly as it was. */}
        {isDamaged ? (
          <Damaged isBehind={page === 'emergency'} />
        ) : settings.setUpStep ? (
          <SetUp step={settings.setUpStep} />
        ) : (
          <Talk isBehind={page !== 'talk'} />
        )}
        {page === 'things' && !isDamaged && <ThingsPage />}
        {page === 'find' && !isDamaged && <FindPage />}
        {page === 'settings' && !isDamaged && <SettingsPage />}
        {page === 'emergency' && <EmergencyPage />}
        <Announcer />
      </main>
    </div>
  )
}
