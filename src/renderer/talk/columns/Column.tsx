import './columns.css'
import { useId, type ReactNode } from 'react'

interface Props {
  className: string
  heading: string
  control?: ReactNode
  children: ReactNode
}

export function Column({ className, heading, control, children }: Props) {
  const id = useId()
  return (
    <section className={`column ${className}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{heading}</h2>
        {control}
      </header>
      <div className="column-body">{children}</div>
    </section>
  )
}
