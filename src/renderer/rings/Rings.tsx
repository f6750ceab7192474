export function Rings() {
  return null
}
