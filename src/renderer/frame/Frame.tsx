import './Frame.css'
import { useLayoutEffect } from 'react'
import { isShut } from '../../shared/access-view.ts'
import { Door } from '../access/Door.tsx'
import { Damaged } from '../backups/Damaged.tsx'
import { useView, useWindow } from '../connection/store.ts'
import { FindPage } from '../find/FindPage.tsx'
import { ModelsPage } from '../model-files/ModelFiles.tsx'
import { EmergencyPage } from '../pages/EmergencyPage.tsx'
import { SettingsPage } from '../pages/SettingsPage.tsx'
import { Rings } from '../rings/Rings.tsx'
import { ClockWarning } from '../set-up/ClockWarning.tsx'
import { SetUp } from '../set-up/SetUp.tsx'
import { ThingsPage } from '../things/ThingsPage.tsx'
import { Announcer } from '../talk/conversation/Announcer.tsx'
import { Talk } from '../talk/Talk.tsx'
import { PlainBar } from './PlainBar.tsx'
import { TopBar } from './TopBar.tsx'

export function Frame() {
  const settings = useWindow(({ view }) => view?.settings)
  const closed = useWindow(({ view }) => view?.closed ?? null)
  const isEmergency = useWindow(({ page }) => page === 'emergency')

  useLayoutEffect(() => {
    if (!settings) return
    document.documentElement.lang = settings.language
    document.documentElement.dataset.theme = settings.theme
    document.documentElement.style.setProperty('--text-scale', String(settings.textSize / 100))
  }, [settings])

  if (!settings) return null
  const Instead = isShut(closed) ? Door : closed === 'damaged' ? Damaged : null
  return (
    <div className="frame">
      <div>
        {(Instead ?? settings.setUpStep) ? <PlainBar /> : <TopBar />}
        <Rings />
        {!isShut(closed) && <ClockWarning />}
      </div>
      <main>
        {Instead ? <Instead isBehind={isEmergency} /> : <Hers />}
        {isEmergency && <EmergencyPage />}
      </main>
    </div>
  )
}

/** All that needs her database. */
function Hers() {
  const setUpStep = useView(({ settings }) => settings.setUpStep)
  const page = useWindow((state) => state.page)
  return (
    <>
      {/* Kept mounted behind a page, so that she comes back to it exactly as it was. */}
      {setUpStep ? <SetUp step={setUpStep} /> : <Talk isBehind={page !== 'talk'} />}
      {page === 'things' && <ThingsPage />}
      {page === 'find' && <FindPage />}
      {page === 'settings' && <SettingsPage />}
      {page === 'models' && <ModelsPage />}
      <Announcer />
    </>
  )
}
