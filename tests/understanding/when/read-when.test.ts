import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { firstMoment } from '../../../src/main/understanding/when/moment.ts'
import { readWhen } from '../../../src/main/understanding/when/read-when.ts'
import { dateTimeInWords, repeatInWords } from '../../../src/shared/dates.ts'
import { dateTimeOf } from '../../../src/shared/local-time.ts'

/** Wednesday 10 March 2027, at ten. */
const now = new Date(2027, 2, 10, 10).getTime()
const read = (text, language = 'en', country = null) => readWhen(text, { now, language, country })
const cases = (table) =>
  Object.entries(table).flatMap(([language, rows]) => Object.entries(rows).map((row) => [...row, language]))

describe('a day', () => {
  test.each(
    cases({
      en: {
        'on Wednesday': '2027-03-17',
        'a week on Tuesday': '2027-03-23',
        'Friday in two weeks': '2027-03-26',
        'Tuesday next week': '2027-03-16',
        'in a fortnight': '2027-03-24',
        'the 8th': '2027-04-08',
        'the twenty-first': '2027-03-21',
        'end of the month': '2027-03-31',
        'the second Saturday in July': '2027-07-10',
        '29 February': '2028-02-29',
        '31 February': null,
        '2027-04-05': '2027-04-05',
        'Christmas Eve': '2027-12-24',
        'Easter Monday': '2027-03-29',
        'Tuesday, no Wednesday': '2027-03-17',
        'her birthday is the 20th, remind me the day before': '2027-03-19',
        'flu jab Saturday 9.15 and remind me the night before': '2027-03-13',
        'it is the 22nd not the 15th': '2027-03-22',
        'I saw him on Monday, so remind me on Friday': '2027-03-12',
        'I saw him on Monday, so remind me to write': null,
      },
      sv: {
        'den 12:e': '2027-03-12',
        'sista mars': '2027-03-31',
        'den tjugoåttonde augusti': '2027-08-28',
        övermorgon: '2027-03-12',
        'tisdag vecka 12': '2027-03-23',
        'om två veckor på fredag': '2027-03-26',
        '5/4': '2027-04-05',
        'på midsommar': '2027-06-25',
        'dan före allhelgona': '2027-11-05',
        'flytta från tisdag till torsdag': '2027-03-11',
      },
    }),
  )('"%s" is %s', (text, date, language) => expect(read(text, language).date).toBe(date))

  test('5/4 is in May in the United States', () => expect(read('5/4', 'en', 'US').date).toBe('2027-05-04'))

  test.each([
    ['next Friday', '2027-03-19', '2027-03-12'],
    ['next Monday', '2027-03-15', null],
    ['Sunday the 12th', '2027-03-12', '2027-03-14'],
    ['Friday the 12th', '2027-03-12', null],
  ])('"%s" is %s, and the other reading %s', (text, date, otherDate) => {
    expect(read(text)).toMatchObject({ date, otherDate })
  })

  test.each(
    cases({
      en: { 'this weekend': ['2027-03-13', '2027-03-14'], 'in April': ['2027-04-01', '2027-04-30'] },
      sv: { 'vecka 12': ['2027-03-22', '2027-03-28'], 'den här veckan': ['2027-03-10', '2027-03-14'] },
    }),
  )('"%s" is the stretch %j', (text, [from, to], language) => expect(read(text, language).span).toEqual({ from, to }))
})

describe('a time', () => {
  test.each(
    cases({
      en: {
        'quarter to four': '15:45 03:45',
        'half three': '15:30 03:30',
        'five and twenty past three': '15:25 03:25',
        '7': '07:00 19:00',
        '9.40': '09:40 21:40',
        '0930': '09:30',
        noon: '12:00',
        'seven thirty pm': '19:30',
        'wake me at 6.45': '06:45',
        'Good morning, remind me at 3': '15:00 03:00',
        'I sleep badly at night. Remind me at 9': '09:00 21:00',
        'at ten no sorry half ten': '10:30 22:30',
        'make it nine instead of eight': '09:00 21:00',
        'warn me ten minutes before the taxi at 2pm': '13:50',
        'move Friday morning to the afternoon, about two': '14:00',
        'every nite at 9': '21:00',
        'not 3, 4': '16:00 04:00',
        'move it from ten to eleven': '11:00 23:00',
        'the bus is at six, so tell me at ten to': '17:50 05:50',
        'dentist at 3pm, remind me an hour before': '14:00',
        '2-4pm': '14:00 02:00',
      },
      sv: {
        'halv tre': '14:30 02:30',
        'fem i halv tre': '14:25 02:25',
        'bussen går klockan tre, säg till fem i halv': '14:25 02:25',
        'kl 14': '14:00',
        '9.40': '09:40',
        'i kväll vid åttatiden': '20:00',
        'klockan två i morgon': '14:00 02:00',
        'klockan tre, nej fyra': '16:00 04:00',
        'flytta den från 3 till 4': '16:00 04:00',
      },
    }),
  )('"%s" is %s', (text, times, language) => {
    const { time, otherTime } = read(text, language)
    expect([time, otherTime].filter(Boolean).join(' ')).toBe(times)
  })

  test.each([
    ['pay £9.40 to the milkman', 'en'],
    ['ring 01632 960 123', 'en'],
    ['she is 7 years old', 'en'],
    ['take 2 tablets', 'en'],
    ['she lives at 12 Mill Road', 'en'],
    ['buy Christmas cards', 'en'],
    ['betala 12.50 kr', 'sv'],
    ['ring 070-123 45 67', 'sv'],
    ['hon fyller 7', 'sv'],
  ])('"%s" is left as it is', (text, language) => {
    expect(read(text, language)).toMatchObject({ date: null, time: null, duration: null, rest: text })
  })
})

test.each(
  cases({
    en: {
      'an hour and a half': 90,
      'another quarter hour': 15,
      'in a quarter of an hour': 15,
      'three quarters of an hour': 45,
      'a 10-minute timer': 10,
      '1 hour 20 minutes': 80,
    },
    sv: { 'om en kvart': 15, 'en och en halv timme': 90, 'tjugofem minuter': 25 },
  }),
)('"%s" lasts %i minutes', (text, minutes, language) => expect(read(text, language).duration).toBe(minutes * 60))

test.each(
  cases({
    en: {
      'alternate days': 'every other day',
      'on weekdays': 'every weekday',
      'Mondays and Thursdays': 'every Monday and Thursday',
      'every day except weekends': 'every weekday',
      'every second Tuesday': 'every other week on Tuesday',
      monthly: 'every month',
    },
    sv: {
      'varje kväll': 'varje dag',
      'på söndagar och måndagar': 'varje måndag och söndag',
      'plåstret byts var tredje dag, påminn mig': 'var 3:e dag',
      'var tredje dag': 'var 3:e dag',
    },
  }),
)('"%s" is said back as "%s"', (text, said, language) => {
  expect(repeatInWords(read(text, language).repeat, language)).toBe(said)
})

test.each(
  cases({
    en: {
      'Ring Dr Patel on Tuesday, no Wednesday at 3': 'Ring Dr Patel',
      'at three walk for 20 minutes': 'walk for 20 minutes',
      'Urn on at 2.15': 'Urn on',
    },
    sv: { 'Lunch med Ylva halv ett på fredag': 'Lunch med Ylva' },
  }),
)('"%s" leaves "%s"', (text, rest, language) => expect(read(text, language).rest).toBe(rest))

test.each([
  ['at nine', '2027-03-10T21:00'],
  ['at 9am', '2027-03-11T09:00'],
  ['tomorrow at nine', '2027-03-11T09:00'],
  ['today at 9am', '2027-03-10T09:00'],
  ['twelve tonight', '2027-03-11T00:00'],
  ['in twenty minutes', '2027-03-10T10:20'],
  ['every other day at eight', '2027-03-11T08:00'],
  ['Mondays and Thursdays at nine', '2027-03-11T09:00'],
  ['the first Monday of every month at ten', '2027-04-05T10:00'],
  ['I go there on Fridays, so remind me tomorrow at 1', '2027-03-11T13:00'],
  ['She is away until Easter, so remind me daily at 2', '2027-03-10T14:00'],
  ['tomorrow evening', null],
])('"%s" first comes at %s', (text, moment) => expect(firstMoment(read(text), now)).toBe(moment))

test('any date and time that Linden writes is read back as itself', () => {
  const minutes = fc.integer({ min: 0, max: 600 * 24 * 60 })
  fc.assert(
    fc.property(minutes, fc.constantFrom('en', 'sv'), (ahead, language) => {
      const moment = dateTimeOf(now + ahead * 60_000)
      // In Swedish "3.10" is taken for the afternoon, and she is offered the night.
      fc.pre(language === 'en' || moment.slice(11) >= '05:00')
      const { date, time, otherDate } = read(dateTimeInWords(moment, { now, language }), language)
      expect([`${date}T${time}`, otherDate]).toEqual([moment, null])
    }),
    { seed: 1, numRuns: 300 },
  )
})
