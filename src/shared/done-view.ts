/** Something that a tool wrote, under "What I have done". */
export interface DoneView {
  callId: number
  text: string
  at: number
  isUndone: boolean
}
