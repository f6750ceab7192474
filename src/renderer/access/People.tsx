import type { ReactNode } from 'react'
import { run, useView } from '../connection/store.ts'
import { Form } from './Form.tsx'
import { useLines } from './lines.ts'
import { useAccessWords } from './wording.ts'

export function NewPerson({ children }: { children?: ReactNode }) {
  const t = useAccessWords().people
  const name = useLines().name(t.newName)
  return (
    <Form lines={{ name }} action={t.add} onSubmit={(values) => run('person.add', values)}>
      {children}
    </Form>
  )
}

export function People() {
  const t = useAccessWords().people
  const lines = useLines()
  const { name } = useView(({ access }) => access.person)
  return (
    <>
      <p>{t.lead}</p>
      <Form
        key={name}
        lines={{ name: lines.name(name ? `${t.ownName}: ${name}` : t.ownName) }}
        action={t.saveName}
        onSubmit={(values) => run('person.rename', values)}
      />
      {/* She needs a name to be told from the newcomer by. */}
      {name && <NewPerson />}
    </>
  )
}
