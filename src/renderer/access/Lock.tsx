import { useState, type ReactNode } from 'react'
import { run, useView } from '../connection/store.ts'
import { Button } from '../primitives/Button.tsx'
import { Form } from './Form.tsx'
import { useLines } from './lines.ts'
import { RecoveryKey } from './RecoveryKey.tsx'
import { useAccessWords } from './wording.ts'

export function NewLock({ children }: { children?: ReactNode }) {
  const t = useAccessWords().lock
  const { newPassword } = useLines()
  const recoveryKey = useView(({ access }) => access.recoveryKey)
  if (recoveryKey) return <RecoveryKey {...recoveryKey} />
  return (
    <>
      <p>{`${t.isOff} ${t.cost}`}</p>
      <Form lines={{ password: newPassword }} action={t.next} onSubmit={(values) => run('lock.begin', values)}>
        {children}
      </Form>
    </>
  )
}

const DEEDS = ['change', 'reveal', 'remove'] as const

export function Lock() {
  const { person, recoveryKey, outcome } = useView((view) => view.access)
  if (!person.hasLock) return <NewLock />
  if (recoveryKey) return <RecoveryKey {...recoveryKey} />
  return <LockChoices isDone={outcome !== null && 'done' in outcome} />
}

function LockChoices({ isDone }: { isDone: boolean }) {
  const { lock: t, cancel } = useAccessWords()
  const { secret, newPassword } = useLines()
  const isRequired = useView(({ access }) => access.policy.requireLock)
  const [deed, setDeed] = useState<(typeof DEEDS)[number] | null>(null)
  const begin = (next: typeof deed) => run('access.close', {}).then(() => setDeed(next))
  const back = <Button onPress={() => begin(null)}>{cancel}</Button>

  if (!deed || isDone)
    return (
      <>
        <p>{isRequired ? `${t.isOn} ${t.isRequired}` : t.isOn}</p>
        <div className="buttons settling">
          {DEEDS.filter((one) => one !== 'remove' || !isRequired).map((one) => (
            <Button key={one} onPress={() => begin(one)}>
              {t[one]}
            </Button>
          ))}
        </div>
      </>
    )
  return deed === 'change' ? (
    <Form lines={{ secret, password: newPassword }} action={t.change} onSubmit={(values) => run('lock.change', values)}>
      {back}
    </Form>
  ) : (
    <Form lines={{ secret }} action={t[deed]} onSubmit={(values) => run(`lock.${deed}`, values)}>
      {back}
    </Form>
  )
}
