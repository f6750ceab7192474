import { expect, test } from 'vitest'
import { momentOf } from '../../src/shared/local-time.ts'
import { anchored, nextDateOf, nextOccurrence } from '../../src/shared/recurrence.ts'

test.each([
  ['eight stays eight when the clocks go forward', '2027-03-27T08:00', ['day', 1], '2027-03-28T08:00'],
  ['every other day skips one', '2027-03-10T08:00', ['day', 2], '2027-03-12T08:00'],
  ['Thursday follows Monday', '2027-03-08T09:00', ['week', 1, [1, 4]], '2027-03-11T09:00'],
  ['every other week skips one', '2027-03-11T09:00', ['week', 2, [1, 4]], '2027-03-22T09:00'],
  ['the 31st is the last day of a short month', '2027-01-31T09:00', ['month', 1], '2027-02-28T09:00'],
  ['the first Monday stays a first Monday', '2027-04-05T09:00', ['month', 1, [1]], '2027-05-03T09:00'],
  ['29 February comes every year', '2028-02-29T09:00', ['year', 1], '2029-02-28T09:00'],
])('%s', (_, at, [every, interval, weekdays = []], next) => {
  expect(nextOccurrence(at, { every, interval, weekdays }, momentOf(at))).toBe(next)
})

test.each([29, 30, 31])('a monthly reminder returns to day %i after February', (day) => {
  const first = `2027-01-${day}T09:00`
  const repeat = anchored({ every: 'month', interval: 1, weekdays: [] }, first)
  const february = nextOccurrence(first, repeat, momentOf(first))
  expect(nextOccurrence(february, anchored(repeat, february), momentOf(february))).toBe(`2027-03-${day}T09:00`)
  expect(anchored(repeat, '2027-03-15T09:00')).not.toHaveProperty('dayOfMonth')
})

test('a repeat keeps its rhythm after weeks with the computer off', () => {
  const repeat = { every: 'day', interval: 2, weekdays: [] }
  expect(nextOccurrence('2027-03-10T08:00', repeat, momentOf('2027-03-31T07:00'))).toBe('2027-04-01T08:00')
})

test.each([
  ['1950-03-10', true, '2027-03-10'],
  ['1950-03-09', true, '2028-03-09'],
  ['2027-03-09', false, '2027-03-09'],
])('on 10 March 2027, %s (yearly: %s) is shown on %s', (date, isYearly, next) => {
  expect(nextDateOf({ date, isYearly }, '2027-03-10')).toBe(next)
})
