import {
  Boxes,
  CalendarPlus,
  FileInput,
  FileOutput,
  Laptop,
  ListChecks,
  Stethoscope,
  Usb,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { SET_UP_STEPS } from '../../shared/settings.ts'
import { Backups } from '../backups/Backups.tsx'
import { Checkup } from '../checkup/Checkup.tsx'
import { BringIn } from '../exchange/BringIn.tsx'
import { SaveCopy } from '../exchange/SaveCopy.tsx'
import { ModelFiles } from '../model-files/ModelFiles.tsx'
import { Button } from '../primitives/Button.tsx'
import { goToStep } from '../set-up/go-to-step.ts'
import { GuideButton } from '../set-up/Guide.tsx'
import { LoginChoice } from './choices.tsx'
import { HelperEntries } from './HelperEntries.tsx'
import { useSettingsWords } from './wording.ts'

export type HelperPlace = 'helperEntries' | 'backups' | 'bringIn' | 'saveCopy' | 'computer' | 'checkup' | 'models'

interface Props {
  goTo: (place: HelperPlace) => void
}

export const HELPER_PAGES: Record<HelperPlace, { icon: LucideIcon; Body: (props: Props) => ReactNode }> = {
  helperEntries: { icon: CalendarPlus, Body: HelperEntries },
  backups: { icon: Usb, Body: Backups },
  bringIn: { icon: FileInput, Body: BringIn },
  saveCopy: { icon: FileOutput, Body: SaveCopy },
  computer: { icon: Laptop, Body: Computer },
  checkup: { icon: Stethoscope, Body: Checkup },
  models: { icon: Boxes, Body: ModelFiles },
}

function Ways({ to, goTo }: Props & { to: HelperPlace[] }) {
  const t = useSettingsWords().helper
  return to.map((place) => (
    <Button key={place} icon={HELPER_PAGES[place].icon} onPress={() => goTo(place)}>
      {t[place]}
    </Button>
  ))
}

export function ForHelper({ goTo }: Props) {
  return (
    <div className="buttons">
      <Ways to={['helperEntries', 'backups', 'bringIn', 'saveCopy', 'computer']} goTo={goTo} />
    </div>
  )
}

function Computer({ goTo }: Props) {
  const t = useSettingsWords().helper
  return (
    <>
      <div className="buttons">
        <Ways to={['checkup', 'models']} goTo={goTo} />
        <GuideButton />
        <Button icon={ListChecks} onPress={() => goToStep(SET_UP_STEPS[0])}>
          {t.setUpAgain}
        </Button>
      </div>
      <LoginChoice />
    </>
  )
}
