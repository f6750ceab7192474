/** For a part that takes another's place: its first box, or else its heading. Never a button, which a held key would press. */
export function takeFocus(part: HTMLElement | null): void {
  const first = part?.querySelector('input') ?? part?.querySelector<HTMLElement>('h2, h3')
  first?.focus()
}
