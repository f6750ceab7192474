/** A contact has one field for each detail, so several values stand in it side by side, the preferred one first. */
export const SEPARATORS = { phone: ' / ', email: ', ', address: ' / ' }
export type Detail = keyof typeof SEPARATORS

export function valuesOf(detail: Detail, field: string | null): string[] {
  return field?.split(SEPARATORS[detail]) ?? []
}
