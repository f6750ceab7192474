import { Eye, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { run, useView } from '../connection/store.ts'
import { Refusal, useRefusal } from '../primitives/Refusal.tsx'
import { Button } from '../primitives/Button.tsx'
import { takeFocus } from './focus.ts'
import { Form } from './Form.tsx'
import { useLines } from './lines.ts'
import { NewLock } from './Lock.tsx'
import { Outcome } from './Outcome.tsx'
import { NewPerson } from './People.tsx'
import { useAccessWords } from './wording.ts'

/** In place of everything of hers, until someone opens a profile. */
export function Door({ isBehind }: { isBehind: boolean }) {
  const t = useAccessWords().door
  const { person, people } = useView((view) => view.access)
  const needsLock = useView(({ closed }) => closed === 'needsLock')
  const refusal = useRefusal()
  const [chosenId, setChosenId] = useState<string | null>(null)
  const askAgain = () => run('access.close', {}).then(() => setChosenId(null))
  const someoneElse = people.length > 1 && <Button onPress={askAgain}>{t.someoneElse}</Button>

  function face(): [title: string, body: ReactNode] {
    const isAsking = people.length > 1 && (chosenId !== person.id || !(person.hasLock || needsLock))
    if (isAsking) return [t.who, <Who onChosen={setChosenId} />]
    if (needsLock) return [t.needsLock, <NewLock>{someoneElse}</NewLock>]
    return person.hasLock ? [t.locked(person.name), <Password>{someoneElse}</Password>] : [t.hidden, <Show />]
  }
  const [title, body] = face()

  return (
    <div className="page door" inert={isBehind}>
      <section key={title} className="settling" ref={takeFocus}>
        <h2 tabIndex={-1} data-focus-home>
          {title}
        </h2>
        <div className="settings">
          {refusal ? <Refusal /> : <p>{t.stillRings}</p>}
          {body}
          <Outcome />
        </div>
      </section>
    </div>
  )
}

function Show() {
  const t = useAccessWords().door
  return (
    <div className="buttons">
      <Button icon={Eye} look="primary" onPress={() => run('screen.show', {})}>
        {t.show}
      </Button>
    </div>
  )
}

function Who({ onChosen }: { onChosen: (id: string) => void }) {
  const t = useAccessWords()
  const people = useView(({ access }) => access.people)
  /** How many they were when she began to add one. */
  const [addingTo, setAddingTo] = useState<number | null>(null)
  const choose = (id: string) => run('person.choose', { id }).then(() => onChosen(id))

  if (addingTo === people.length)
    return (
      <NewPerson>
        <Button onPress={() => setAddingTo(null)}>{t.cancel}</Button>
      </NewPerson>
    )
  return (
    <>
      <ul className="things-menu">
        {people.map(({ id, name, hasLock }) => (
          <li key={id}>
            <Button look="tile" onPress={() => choose(id)}>
              <b>{name ?? t.door.unnamed}</b>
              {hasLock && t.door.hasLock}
            </Button>
          </li>
        ))}
      </ul>
      <div className="buttons">
        <Button icon={UserPlus} onPress={() => setAddingTo(people.length)}>
          {t.people.add}
        </Button>
      </div>
    </>
  )
}

function Password({ children }: { children: ReactNode }) {
  const { door: t, cancel } = useAccessWords()
  const { password, recoveryKey, newPassword } = useLines()
  const [isForgotten, setForgotten] = useState(false)
  const turn = () => run('access.close', {}).then(() => setForgotten(!isForgotten))

  if (isForgotten)
    return (
      <>
        <p>{t.recover}</p>
        <Form
          lines={{ secret: recoveryKey, password: newPassword }}
          action={t.open}
          onSubmit={(values) => run('lock.change', values)}
        >
          <Button onPress={turn}>{cancel}</Button>
        </Form>
      </>
    )
  return (
    <Form lines={{ secret: password }} action={t.open} onSubmit={(values) => run('screen.show', values)}>
      <Button onPress={turn}>{t.forgotten}</Button>
      {children}
    </Form>
  )
}
