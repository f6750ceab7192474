export function ThingsButton() {
  return null
}
