import { create } from 'zustand'

const MINUTE = 60_000

/** The time, renewed as each minute begins. */
export const useNow = create<number>(() => Date.now())

function tick(): void {
  useNow.setState(Date.now(), true)
  setTimeout(tick, MINUTE - (Date.now() % MINUTE))
}
tick()
