import { useEffect, useRef } from 'react'

/** Of a step within a page. It takes the focus as it appears, so that the step is read out and is in view from its start. */
export function Heading({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => heading.current?.focus(), [])
  return (
    <h3 ref={heading} tabIndex={-1}>
      {children}
    </h3>
  )
}
