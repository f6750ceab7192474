import './settings.css'
import { ALargeSmall, HandHelping, Languages, LayoutGrid, MessageCircle, Shield, Volume2 } from 'lucide-react'
import { useState } from 'react'
import { Privacy } from '../access/Privacy.tsx'
import { useCatalogue, useWindow } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { VoiceSettings } from '../voice/VoiceSettings.tsx'
import { VoiceTest } from '../voice/VoiceTest.tsx'
import { Appearance } from './Appearance.tsx'
import { CountryChoice, LanguageChoice, SensitivityChoice, TextSizeChoice } from './choices.tsx'
import { ForHelper, HELPER_PAGES, type HelperPlace } from './HelperPages.tsx'
import { HomeFields } from './HomeFields.tsx'
import { Page } from './Page.tsx'
import { PickedUp } from './PickedUp.tsx'
import { Refusal } from '../primitives/Refusal.tsx'
import { Tiles } from '../primitives/Tiles.tsx'
import { useSettingsWords } from './wording.ts'

const GROUPS = ['look', 'voice', 'answers', 'home', 'privacy', 'helper'] as const
type Group = (typeof GROUPS)[number]
type Place = Group | HelperPlace

const isGroup = (place: Place): place is Group => GROUPS.some((group) => group === place)

const ICONS = {
  look: ALargeSmall,
  voice: Volume2,
  answers: MessageCircle,
  home: Languages,
  privacy: Shield,
  helper: HandHelping,
}

/** Six groups, and at most five choices in each. */
export function SettingsPage() {
  const { bar } = useCatalogue()
  const t = useSettingsWords()
  const [place, setPlace] = useState<Place | null>(null)

  function goTo(next: Place | null): void {
    useWindow.setState({ refusal: null })
    setPlace(next)
  }

  if (!place) {
    return (
      <Page title={bar.settings}>
        <Tiles tiles={GROUPS.map((name) => ({ name, icon: ICONS[name], ...t.groups[name] }))} onPress={goTo} />
      </Page>
    )
  }
  return (
    <Page key={place} title={isGroup(place) ? t.groups[place].title : t.helper[place]}>
      <div className="settings settling">
        <div className="buttons">
          <Button icon={LayoutGrid} onPress={() => goTo(null)}>
            {t.all}
          </Button>
        </div>
        <Refusal />
        <Choices place={place} goTo={goTo} />
      </div>
    </Page>
  )
}

function Choices({ place, goTo }: { place: Place; goTo: (place: Place) => void }) {
  if (!isGroup(place)) {
    const { Body } = HELPER_PAGES[place]
    return <Body goTo={goTo} />
  }
  switch (place) {
    case 'look':
      return (
        <>
          <TextSizeChoice />
          <Appearance />
        </>
      )
    case 'voice':
      return (
        <>
          <VoiceSettings />
          <VoiceTest />
        </>
      )
    case 'answers':
      return (
        <>
          <PickedUp />
          <SensitivityChoice />
        </>
      )
    case 'home':
      return (
        <>
          <LanguageChoice />
          <CountryChoice />
          <HomeFields />
        </>
      )
    case 'privacy':
      return <Privacy />
    case 'helper':
      return <ForHelper goTo={goTo} />
  }
}
