export function share<Row>(rows: Row[], test: (row: Row) => boolean): number {
  return rows.filter(test).length / rows.length
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

export function percentile(values: number[], fraction: number): number {
  return (
    values.toSorted((first, second) => first - second)[
      Math.min(values.length - 1, Math.floor(values.length * fraction))
    ] ?? NaN
  )
}

export function report(
  measure: string,
  rows: number,
  figure: number,
  baseline: number | null,
  baselineName = '',
): void {
  const beside = baseline === null ? '' : `${baseline.toFixed(3)}  ${baselineName}`
  console.log(`${measure.padEnd(58)} ${String(rows).padStart(5)}  ${figure.toFixed(3)}   ${beside}`)
}
