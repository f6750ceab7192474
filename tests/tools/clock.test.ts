import { expect, test } from 'vitest'
import { clock } from '../../src/main/tools/clock/tool.ts'
import { toolBench } from '../support/tools.ts'

test.each([
  ['en', 'what time is it', 'It is 10:00 in the morning. Today is Wednesday 10 March 2027.'],
  ['en', 'is it friday yet', 'Today is Wednesday 10 March 2027.'],
  ['en', 'what day does the 25th fall on', 'Thursday 25 March is in 15 days (2 weeks and 1 day).'],
  ['en', 'how long till Christmas', 'Saturday 25 December is in 290 days'],
  ['en', 'how many days since 5 March', 'Friday 5 March was 5 days ago.'],
  ['en', 'how many days since Monday', 'Monday 8 March was 2 days ago.'],
  ['en', 'what day was 6 June 1944', 'Tuesday 6 June 1944 was'],
  ['sv', 'vilken vecka är det', 'Det är vecka 10.'],
  ['sv', 'när börjar vecka 38', 'Vecka 38 är från måndag 20 september'],
  ['sv', 'när är vecka 2', 'Vecka 2 är från måndag 10 januari 2028'],
])('%s: "%s" shows %s', async (language, text, shown) => {
  expect((await toolBench(clock, { language }).request(text)).receipt.text).toContain(shown)
})

test('the time abroad has its own weekday, and a wide country gets a question', async () => {
  const bench = toolBench(clock, { now: Date.UTC(2027, 2, 10, 20) })
  expect((await bench.request('what time is it in Australia')).ask.about).toBe('place')
  expect((await bench.reply('Sydney')).receipt.text).toContain('In Sydney it is 7:00 in the morning on Thursday.')
  expect((await bench.follow('and in New York?')).receipt.text).toContain('3:00 in the afternoon on Wednesday')
})

test('a day that Linden does not know is asked for', async () => {
  const bench = toolBench(clock)
  expect((await bench.request('how many days until the gala')).ask.about).toBe('date')
  expect((await bench.reply('20 March')).receipt.text).toContain('in 10 days')
})
