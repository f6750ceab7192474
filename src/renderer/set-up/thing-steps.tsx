import { UserPlus } from 'lucide-react'
import { dateOf } from '../../shared/local-time.ts'
import { setUpMessages } from '../../shared/messages/set-up.ts'
import { DAILY, nextOccurrence } from '../../shared/recurrence.ts'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import type { FormFor } from '../things/form/forms.ts'
import { line, time } from '../things/form/inputs.ts'
import { ThingList } from '../things/ThingList.tsx'
import { useSetUpWords } from './wording.ts'

export function Contacts() {
  const t = useSetUpWords()
  const { helperName: name, helperPhone: phone = null } = useView((view) => view.settings)
  const lacksHelper = useView(({ things }) => things.open.contacts?.every((contact) => contact.name !== name))
  const fields = { name, phone, relation: null, email: null, address: null }

  return (
    <ThingList kind="contacts">
      {name && lacksHelper && (
        <Button
          icon={UserPlus}
          onPress={() => run('things.add', { kind: 'contacts', key: crypto.randomUUID(), fields })}
        >
          {t.addHelper(name)}
        </Button>
      )}
    </ThingList>
  )
}

/** A time that has passed today first rings tomorrow, so she is not asked about tablets that are long taken. */
const tabletForm: FormFor<'reminders'> = (_reminder, { t, now, language }) => {
  const words = setUpMessages[language].tablets
  const timeOfDay = time(words.time, null)
  function readNext(text: string) {
    const answer = timeOfDay.read(text)
    return 'problem' in answer ? answer : { value: nextOccurrence(`${dateOf(now)}T${text}`, DAILY, now) }
  }
  return {
    inputs: { text: line(t.reminders.text, words.text), at: { ...timeOfDay, read: readNext } },
    unasked: { kind: 'checkIn', repeat: DAILY },
  }
}

export function Tablets() {
  const t = useSetUpWords().tablets
  return <ThingList kind="reminders" addLabel={t.add} formFor={tabletForm} isShown={({ kind }) => kind === 'checkIn'} />
}
