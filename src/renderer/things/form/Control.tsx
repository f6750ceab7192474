import { useId } from 'react'
import { Choice } from '../../primitives/Choice.tsx'
import { Select } from '../../primitives/Select.tsx'
import { TextField, type FieldProps } from '../../primitives/TextField.tsx'
import { useWording } from '../wording.ts'
import { UNSET, type Input } from './inputs.ts'

const YEARS_AHEAD = 5
const MINUTE_STEP = 5

export function Control({ control, ...field }: FieldProps & Pick<Input, 'control'>) {
  const id = useId()
  const { label, value, problem, onChange } = field
  if (typeof control === 'object') return <Choice {...field} options={control.options} nameOf={String} />
  if (control === 'line' || control === 'lines') return <TextField {...field} isLong={control === 'lines'} />

  const [date = '', time = ''] = value.split('T')
  return (
    <div className="field" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div className="buttons">
        {control === 'date' && <DateParts value={value} onChange={onChange} />}
        {control === 'time' && <TimeParts value={value} onChange={onChange} />}
        {control === 'dateTime' && (
          <>
            <DateParts value={date} onChange={(changed) => onChange(`${changed}T${time}`)} />
            <TimeParts value={time} onChange={(changed) => onChange(`${date}T${changed}`)} />
          </>
        )}
      </div>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  )
}

type PartsProps = Pick<FieldProps, 'value' | 'onChange'>

/** The month is chosen by name, since 5/4 is one day in Britain and another in America. */
function DateParts({ value, onChange }: PartsProps) {
  const { t, now, language } = useWording()
  const [year = UNSET, month = UNSET, day = UNSET] = value.split('-')
  const monthName = (number: number) => new Date(2000, number - 1).toLocaleDateString(language, { month: 'long' })
  const years = range(new Date(now).getFullYear() - 1, YEARS_AHEAD + 2)
  const set = (...parts: string[]) => onChange(parts.join('-'))

  return (
    <>
      <Part label={t.form.parts.day} numbers={range(1, 31)} value={day} onChange={(to) => set(year, month, to)} />
      <Part
        label={t.form.parts.month}
        numbers={range(1, 12)}
        nameOf={monthName}
        value={month}
        onChange={(to) => set(year, to, day)}
      />
      <Part label={t.form.parts.year} numbers={years} value={year} onChange={(to) => set(to, month, day)} />
    </>
  )
}

function TimeParts({ value, onChange }: PartsProps) {
  const { t } = useWording()
  const [hour = UNSET, minute = UNSET] = value.split(':')
  const minutes = range(0, 60 / MINUTE_STEP).map((step) => step * MINUTE_STEP)
  const setHour = (to: string) => onChange(`${to}:${to === UNSET ? UNSET : minute.replace(UNSET, '00')}`)

  return (
    <>
      <Part label={t.form.parts.hour} numbers={range(0, 24)} nameOf={t.form.hour} value={hour} onChange={setHour} />
      <Part
        label={t.form.parts.minute}
        numbers={minutes}
        nameOf={twoDigits}
        value={minute}
        onChange={(to) => onChange(`${hour}:${to}`)}
      />
    </>
  )
}

function Part({ numbers, nameOf = String, ...select }: FieldProps & { numbers: number[]; nameOf?: typeof twoDigits }) {
  const options = [...new Set([...numbers.map(twoDigits), select.value])].filter((option) => option !== UNSET).sort()
  return (
    <div className="part">
      <span aria-hidden>{select.label}</span>
      <Select
        {...select}
        options={[UNSET, ...options]}
        nameOf={(option) => (option === UNSET ? '–' : nameOf(Number(option)))}
      />
    </div>
  )
}

function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index)
}

function twoDigits(number: number): string {
  return String(number).padStart(2, '0')
}
