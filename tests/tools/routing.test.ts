import { expect, test } from 'vitest'
import { thingsFor } from '../../bench/tasks/things.ts'
import { KINDS } from '../../src/shared/things.ts'
import { withHolder } from '../../src/main/tools/holders.ts'
import { ALL_TOOLS } from '../../src/main/tools/registry.ts'
import { requestsIn } from '../../src/main/understanding/requests.ts'
import { routed } from '../../src/main/understanding/routing.ts'

function sceneIn(language) {
  const shelf = (kind) => ({ all: () => (thingsFor(language)[kind] ?? []).map((fields, id) => ({ ...fields, id })) })
  return {
    now: new Date(2027, 2, 10, 10).getTime(),
    language,
    country: language === 'sv' ? 'SE' : 'GB',
    things: Object.fromEntries(KINDS.map((kind) => [kind, shelf(kind)])),
  }
}

test.each([
  ['en', 'Move the dentist to 17th March at 3pm', 'calendar.add', 'calendar.change'],
  ['en', 'Lunch with Enid is now at 1', 'reminders.change', 'calendar.change'],
  ['en', 'The hairdresser is now on the 19th', 'calendar.add', 'calendar.change'],
  ['en', 'Lunch with Joan is now on the 19th', 'calendar.add', 'calendar.add'],
  ['en', 'Lunch with Enid is off', 'calendar.change', 'calendar.remove'],
  ['en', 'when am I supposed to ring the plumber', 'contacts.read', 'reminders.read'],
  ['en', 'what is the number for the plumber', 'contacts.read', 'contacts.read'],
  ['en', 'Remind me to cancel the dentist', 'calendar.remove', 'reminders.add'],
  ['en', 'tell Derek his parcel is here', 'contacts.read', 'message.add'],
  ['en', 'pay the water bill on Friday at ten', 'reminders.add', 'reminders.add'],
  ['sv', 'läs upp mina anteckningar', 'lists.read', 'notes.read'],
  ['sv', 'Ta bort rörmokaren', 'lists.remove', 'reminders.remove'],
  ['sv', 'ta bort vattengympan', 'calendar.remove', 'calendar.remove'],
  ['sv', 'Stryk sista meningen i brevet', 'message.change', 'message.change'],
])('%s: "%s", guessed to be %s, is taken as %s', (language, text, guess, expected) => {
  const [tool, verb] = guess.split('.')
  const request = withHolder(routed({ tool, verb, text }, language), sceneIn(language))
  expect(`${request.tool}.${request.verb}`).toBe(expected)
})

test.each([
  [
    'en',
    'Optician on Monday at 10. Put it in the diary and remind me the evening before at 7.',
    'Optician',
    '14T19:00',
  ],
  ['en', 'Put the vet in the diary for Monday at 11 and remind me an hour before', 'vet', '15T10:00'],
  ['en', 'Remind me to take my pills tomorrow at 8am and again at 6pm', 'take my pills', '11T18:00'],
  ['sv', 'Skriv in fotvården på måndag kl 11 och påminn mig dagen innan klockan 18', 'fotvården', '14T18:00'],
])('%s: "%s" ends with a reminder that makes sense alone', (language, message, text, when) => {
  const scene = sceneIn(language)
  const [, second, ...others] = requestsIn(message, 'calendar', null, scene)
  const tool = ALL_TOOLS[second.tool]
  expect(tool.next(tool.begin(second, scene), scene).call.input).toMatchObject({ text, when: `2027-03-${when}` })
  expect(others).toEqual([])
})

test('news that only says what and when gives one reminder, the evening before', () => {
  const scene = sceneIn('en')
  const requests = requestsIn('The bins go on Friday, remind me the night before at 7', 'reminders', null, scene)
  const { begin, next } = ALL_TOOLS.reminders
  expect(requests.map((request) => next(begin(request, scene), scene).call.input.when)).toEqual(['2027-03-11T19:00'])
})
