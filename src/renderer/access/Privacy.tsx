import { LockKeyhole, Trash2, Users } from 'lucide-react'
import { useEffect, useState } from 'react'
import { z } from 'zod'
import { isShut } from '../../shared/access-view.ts'
import { run, useView, useWindow } from '../connection/store.ts'
import { Tiles } from '../primitives/Tiles.tsx'
import { Choice } from '../primitives/Choice.tsx'
import { takeFocus } from './focus.ts'
import { Form } from './Form.tsx'
import { Lock } from './Lock.tsx'
import { Outcome } from './Outcome.tsx'
import { People } from './People.tsx'
import { useAccessWords } from './wording.ts'

const PLACES = ['lock', 'people', 'erase'] as const
const ICONS = { lock: LockKeyhole, people: Users, erase: Trash2 }
const PAGES = { lock: Lock, people: People, erase: Erase }

/** An outcome that led to the hidden screen is read there. */
function leave(): void {
  if (!isShut(useWindow.getState().view?.closed ?? null)) void run('access.close', {})
}

export function Privacy() {
  const t = useAccessWords().privacy
  const { person, people, policy } = useView((view) => view.access)
  const offersHiding = useView(({ settings }) => settings.offersHiding)
  const [place, setPlace] = useState<(typeof PLACES)[number] | null>(null)
  useEffect(() => leave, [])
  const goTo = (next: typeof place) => void run('access.close', {}).then(() => setPlace(next))

  if (place) {
    const Chosen = PAGES[place]
    return (
      <div className="settings settling" ref={takeFocus}>
        <h3 tabIndex={-1} data-focus-home>
          {t.places[place].title}
        </h3>
        <Chosen />
        <Outcome />
      </div>
    )
  }
  return (
    <>
      <Tiles tiles={PLACES.map((name) => ({ name, icon: ICONS[name], ...t.places[name] }))} onPress={goTo} />
      {!person.hasLock && people.length === 1 && (
        <Choice
          label={t.offer}
          options={['on', 'off'] as const}
          value={offersHiding ? 'on' : 'off'}
          nameOf={(choice) => t.offerChoices[choice]}
          onChange={(choice) => run('settings.change', { offersHiding: choice === 'on' })}
        />
      )}
      {policy.keepConversationsDays && <p>{t.keptFor(policy.keepConversationsDays)}</p>}
    </>
  )
}

function Erase() {
  const t = useAccessWords().erase
  const { id } = useView(({ access }) => access.person)
  const schema = z.string().refine((written) => written.trim().toLowerCase() === t.word)
  return (
    <>
      <p>
        <b>{t.what}</b>
      </p>
      <p>{t.stays}</p>
      <Form
        lines={{ word: { label: t.ask(t.word), schema, problem: t.notTheWord } }}
        action={t.yes}
        look="danger"
        onSubmit={() => run('person.erase', { id })}
      />
    </>
  )
}
