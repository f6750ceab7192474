import { Check } from 'lucide-react'
import { useRef, useState, type KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'
import type { PageKind } from '../../../shared/things-view.ts'
import { thingSchemas, type Fields, type Thing } from '../../../shared/things.ts'
import { run, useView } from '../../connection/store.ts'
import { Refusal } from '../../primitives/Refusal.tsx'
import { Button } from '../../primitives/Button.tsx'
import { useWording } from '../wording.ts'
import { Control } from './Control.tsx'
import { FORMS, type FormFor } from './forms.ts'
import type { Input, Problem } from './inputs.ts'

interface Props<Of extends PageKind> {
  kind: Of
  /** Without an id, it is a new one. */
  thing: Partial<Thing<Of>>
  /** In place of the kind's own questions. */
  formFor?: FormFor<Of>
  onSaved: (fields: Fields<Of>) => void
  onDiscard: () => void
}

export function ThingForm<Of extends PageKind>({ kind, thing, formFor, onSaved, onDiscard }: Props<Of>) {
  const wording = useWording()
  const { t } = wording
  const view = useView((whole) => whole)
  const element = useRef<HTMLDivElement>(null)
  const [key] = useState(() => crypto.randomUUID())
  const [entered, setEntered] = useState<Record<string, string>>({})
  const [problems, setProblems] = useState<Record<string, Problem | undefined>>({})
  const form = (formFor ?? FORMS[kind])(thing, wording, view)
  const inputs = Object.entries(form.inputs as Record<string, Input>)
  const { id } = thing as { id?: number }

  async function save(): Promise<void> {
    const answers: Record<string, unknown> = {}
    const found: Record<string, Problem> = {}
    for (const [name, { initial, read }] of inputs) {
      const answer = read(entered[name] ?? initial)
      if ('problem' in answer) found[name] = answer.problem
      else answers[name] = answer.value
    }
    const fields = { ...form.unasked, ...thing, ...answers }
    for (const { code, path } of thingSchemas[kind].safeParse(fields).error?.issues ?? []) {
      found[String(path[0])] ??= code === 'too_big' ? 'tooLong' : 'empty'
    }
    flushSync(() => setProblems(found))
    if (Object.keys(found).length > 0) return showFirstProblem()

    const saving = id ? run('things.change', { kind, id, fields: answers }) : run('things.add', { kind, key, fields })
    if (await saving) onSaved(fields as Fields<Of>)
  }

  function showFirstProblem(): void {
    const field = element.current?.querySelector('.field:has(.problem)')
    field?.querySelector<HTMLElement>('input, textarea, button')?.focus()
    field?.scrollIntoView({ block: 'nearest' })
  }

  function enter(name: string, text: string): void {
    setEntered({ ...entered, [name]: text })
    setProblems({ ...problems, [name]: undefined })
  }

  function saveOnEnter({ key: pressed, target, nativeEvent }: KeyboardEvent): void {
    const isInLine = target instanceof HTMLInputElement && target.type === 'text'
    if (pressed === 'Enter' && isInLine && !nativeEvent.isComposing) void save()
  }

  return (
    <div ref={element} className="things settling" onKeyDown={saveOnEnter}>
      {inputs.map(([name, { label, control, initial }]) => (
        <Control
          key={name}
          label={label}
          control={control}
          value={entered[name] ?? initial}
          problem={problems[name] && t.form.problems[problems[name]]}
          onChange={(text) => enter(name, text)}
        />
      ))}
      <Refusal />
      <div className="buttons form-buttons">
        <Button icon={Check} look="primary" allowsRepeat onPress={save}>
          {t.save}
        </Button>
        <Button onPress={onDiscard}>{t.discard}</Button>
      </div>
    </div>
  )
}
