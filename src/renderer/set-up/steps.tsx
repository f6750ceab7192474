import { BellRing } from 'lucide-react'
import type { ComponentType } from 'react'
import { preferenceMessages } from '../../shared/messages/preferences.ts'
import { LONGEST_NAME, nameSchema } from '../../shared/preferences-view.ts'
import type { SetUpStep } from '../../shared/settings.ts'
import { run, useView, useWordsOf } from '../connection/store.ts'
import { ModelsButton } from '../model-files/ModelsButton.tsx'
import { useModelWords } from '../model-files/wording.ts'
import { ThemeChoice } from '../pages/Appearance.tsx'
import { CountryChoice, LanguageChoice, LoginChoice, TextSizeChoice } from '../pages/choices.tsx'
import { HomeFields, SavedField } from '../pages/HomeFields.tsx'
import { Button } from '../primitives/Button.tsx'
import { ModelNotice } from '../talk/conversation/ModelNotice.tsx'
import { VoiceTest } from '../voice/VoiceTest.tsx'
import { GuideButton } from './Guide.tsx'
import { Contacts, Tablets } from './thing-steps.tsx'
import { useSetUpWords } from './wording.ts'

export const STEPS: Record<SetUpStep, ComponentType> = {
  language: Language,
  size: Size,
  home: Home,
  contacts: Contacts,
  tablets: Tablets,
  computer: Computer,
  sound: Sound,
  guide: Guide,
}

function Language() {
  return (
    <>
      <LanguageChoice />
      <CountryChoice />
    </>
  )
}

function Size() {
  return (
    <>
      <div className="sizes">
        <TextSizeChoice />
      </div>
      <p className="example">{useSetUpWords().sizeExample}</p>
      <ThemeChoice />
    </>
  )
}

function Home() {
  const t = useWordsOf(preferenceMessages)
  return (
    <div className="paired">
      <SavedField
        label={t.name}
        saved={useView(({ preferences }) => preferences.name)}
        schema={nameSchema}
        problem={t.badName(LONGEST_NAME)}
        onSave={(name) => run('preferences.change', { name })}
      />
      <HomeFields />
    </div>
  )
}

function Computer() {
  const t = useSetUpWords().files
  const phase = useView(({ models }) => models.phase)
  return (
    <>
      <LoginChoice />
      <div className="explained">
        <h3>{t.heading}</h3>
        <ModelNotice offersStick={false} />
        <p role="status">{phase === 'off' ? t.off : (phase === 'loading' || phase === 'ready') && t.ready}</p>
        <div className="buttons">
          <ModelsButton>{useModelWords().otherWays}</ModelsButton>
        </div>
      </div>
    </>
  )
}

function Sound() {
  const t = useSetUpWords().ring
  return (
    <div className="paired">
      {' '}
      <div className="explained">
        <h3>{t.heading}</h3>
        <div className="buttons">
          <Button icon={BellRing} onPress={() => run('rings.test', {})}>
            {t.try}
          </Button>
        </div>
        <p>{t.ifSilent}</p>
      </div>
      <VoiceTest />
    </div>
  )
}

function Guide() {
  return (
    <div className="buttons">
      <GuideButton />
    </div>
  )
}
