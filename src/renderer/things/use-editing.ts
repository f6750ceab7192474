import { useEffect, useState } from 'react'
import type { PageKind } from '../../shared/things-view.ts'
import type { Thing } from '../../shared/things.ts'
import { run, useView, useWindow } from '../connection/store.ts'
import { useWording } from './wording.ts'

/** Opens one kind of her things, and keeps track of the one that is being added or changed. */
export function useEditing<Of extends PageKind>(kind: Of) {
  const { t } = useWording()
  const all: Thing<Of>[] | undefined = useView(({ things }) => things.open[kind])
  const [editing, setEditing] = useState<Partial<Thing<Of>> | null>(null)
  const [outcome, setOutcome] = useState('')

  useEffect(() => {
    void run('things.open', { kind })
    return () => void run('things.open', { kind: null })
  }, [kind])

  function edit(thing: Partial<Thing<Of>> | null): void {
    useWindow.setState({ refusal: null })
    setOutcome('')
    setEditing(thing)
  }

  function finish(): void {
    edit(null)
    setOutcome(t.saved)
  }

  async function remove(id: number): Promise<void> {
    if (await run('things.remove', { kind, id })) setOutcome(t.removed)
  }

  return { all, editing, outcome, edit, finish, remove }
}
