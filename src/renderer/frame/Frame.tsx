import './Frame.css'
import { useLayoutEffect } from 'react'
import { useWindow } from '../connection/store.ts'
import { FindPage } from '../find/FindPage.tsx'
import { EmergencyPage } from '../pages/EmergencyPage.tsx'
import { SettingsPage } from '../pages/SettingsPage.tsx'
import { Rings } from '../rings/Rings.tsx'
import { ThingsPage } from '../things/ThingsPage.tsx'
import { Talk } from '../talk/Talk.tsx'
import { TopBar } from './TopBar.tsx'

export function Frame() {
  const settings = useWindow(({ view }) => view?.settings)
  const page = useWindow((state) => state.page)

  useLayoutEffect(() => {
    if (!settings) return
    document.documentElement.lang = settings.language
    document.documentElement.style.setProperty('--text-scale', String(settings.textSize / 100))
  }, [settings])

  if (!settings) return null
  return (
    <div className="frame">
      <div>
        <TopBar />
        <Rings />
      </div>
      <main>
        {/* Kept mounted behind a page, so that she comes back to it exactly as it was. */}
        <Talk isBehind={page !== 'talk'} />
        {page === 'things' && <ThingsPage />}
        {page === 'find' && <FindPage />}
        {page === 'settings' && <SettingsPage />}
        {page === 'emergency' && <EmergencyPage />}
      </main>
    </div>
  )
}
