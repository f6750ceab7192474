import { expect, test } from 'vitest'
import { thingsFor } from '../../bench/tasks/things.ts'
import { KINDS } from '../../src/shared/things.ts'
import { withHolder } from '../../src/main/tools/holders.ts'
import { ALL_TOOLS } from '../../src/main/tools/registry.ts'
import { requestsIn } from '../../src/main/understanding/requests.ts'
import { routed } from '../../src/main/understanding/routing.ts'
import { toolBench } from '../support/tools.ts'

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
  ['en', "Lunch with Enid isn't Friday, it's Saturday", 'calendar.remove', 'calendar.change'],
  ['en', 'My hair is a sight, when is it I go to the hairdresser', 'calendar.add', 'calendar.read'],
  ['en', 'Take the water off my list of bills', 'lists.remove', 'bills.remove'],
  ['en', 'DENTIST CHANGED TO 23RD MARCH 10AM', 'calendar.add', 'calendar.change'],
  ['en', 'Bring the dentist forward by half an hour', 'calendar.add', 'calendar.change'],
  ['en', 'Remind me to tell Enid lunch is cancelled', 'reminders.add', 'reminders.add'],
  ['en', 'change ring the plumber to ring the roofer', 'contacts.change', 'reminders.change'],
  ['en', 'The water company has given me until 16 April to pay', 'bills.add', 'bills.change'],
  ['en', 'Another dentist visit on 20 April, same time', 'calendar.add', 'calendar.add'],
  ['en', 'how many days until the dentist', 'clock.read', 'calendar.read'],
  ['sv', 'vad skulle jag göra på söndag', 'calendar.read', 'reminders.read'],
  ['sv', 'jag hinner inte ringa rörmokaren, ta det på måndag', 'calendar.remove', 'reminders.change'],
  ['sv', 'när skulle jag ta ut soporna', 'calendar.read', 'reminders.read'],
  ['sv', 'Vilken dag är det soptunnan ska ut?', 'clock.read', 'reminders.read'],
  ['sv', 'lägg ihop 27,50 och 14,25', 'calendar.add', 'calculate.add'],
  ['sv', 'Elräkningen är egentligen på 874 kronor', 'bills.add', 'bills.change'],
  ['sv', 'Vad står det i Stures meddelande', 'contacts.read', 'message.read'],
  ['sv', 'Jag borde beställa tid, vilket nummer ringer jag till doktorn', 'calendar.outside', 'contacts.read'],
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

test.each([
  ['en', 'delte the remnider about the massage', 'delete the reminder about the massage'],
  ['sv', 'tabort medelandet om tre rader', 'ta bort meddelandet om tre rader'],
])('%s: "%s" is read as "%s"', (language, typed, text) => {
  expect(requestsIn(typed, 'notes', null, sceneIn(language))).toMatchObject([{ text, verb: 'remove' }])
})

test('news that only says what and when gives one reminder, the evening before', () => {
  const scene = sceneIn('en')
  const requests = requestsIn('The bins go on Friday, remind me the night before at 7', 'reminders', null, scene)
  const { begin, next } = ALL_TOOLS.reminders
  expect(requests.map((request) => next(begin(request, scene), scene).call.input.when)).toEqual(['2027-03-11T19:00'])
})

test('an errand that sounds like a list request is only what to remind her of', () => {
  const requests = requestsIn(
    'I need to add sugar to the jam at 3pm, remind me about the jam',
    'lists',
    null,
    sceneIn('en'),
  )
  expect(requests).toMatchObject([{ tool: 'reminders', verb: 'add' }])
})

test.each([
  ['en', 'reminders.change', 'Remind me about the plumber on Friday at 9am instead', '2027-03-12T09:00'],
  ['en', 'reminders.change', 'Change the tomatoes reminder so it says water the roses', 'water the roses'],
  ['en', 'reminders.change', 'change the plumber reminder to ring the gas man', '"text":"ring the gas man"'],
  ['en', 'calendar.change', 'lunch on Friday is with Joan not Enid', '"title":"Lunch with Joan"'],
  ['en', 'calendar.change', 'move my haircut to half past eleven', '2027-03-18T11:30'],
  ['en', 'calendar.add', 'I rang the optician and they can fit me in on the 30th at 3.30', '"title":"optician"'],
  ['en', 'bills.change', 'The water company has given me until 16 April to pay', '"changes":{"due":"2027-04-16"}'],
  ['en', 'bills.remove', 'delete the bill due 26 March', 'Electricity'],
  ['sv', 'bills.add', 'vattenräkningen förfaller 9 april', '"changes":{"due":"2027-04-09"}'],
  ['sv', 'bills.add', 'sista dag för elräkningen', '"ids"'],
  ['sv', 'reminders.change', 'Det är rosorna jag ska vattna, inte tomaterna', '"text":"vattna rosorna"'],
  ['sv', 'reminders.remove', 'ta bort söndagspåminnelsen', 'soptunnan'],
  ['en', 'calendar.change', "Enid can't manage Friday so our lunch is on Monday at 12.30 instead", '2027-03-15T12:30'],
  ['en', 'message.add', 'In the message to Hilda change soup to flowers', 'Thank you for the flowers.'],
  ['en', 'message.change', 'change dereks message to Could you move your van', 'your van'],
  ['en', 'lists.add', 'Karin is coming on Sunday so scones need to go on the list', '["scones"]'],
  ['sv', 'reminders.change', 'Påminn om rörmokaren på fredag kl 9 i stället', '2027-03-12T09:00'],
  ['sv', 'reminders.remove', 'jag vill inte ha påminnelsen om soporna längre', 'soptunnan'],
  ['sv', 'message.add', 'Lägg till i Hildas brev att jag ringer på söndag', 'soppan. Jag ringer på söndag'],
  ['en', 'reminders.change', 'Make the bins 5pm from now on, it is too cold at seven', '2027-03-14T17:00'],
  ['en', 'reminders.change', 'the plumber is off until tuesday so remind me then insted', '2027-03-16T09:00'],
  ['sv', 'calendar.change', 'Gunvor hinner inte till halv ett så vi ses klockan två', '2027-03-12T14:00'],
  ['en', 'calendar.add', 'I have had a call and they want me in for a scan on Monday at 3pm', '"title":"scan"'],
  ['en', 'calendar.add', 'Please note that I have a hearing test on Monday at 3pm', '"title":"hearing test"'],
  ['en', 'contacts.outside', 'My niece Holly can be reached on 07700 900311', '"name":"Holly"'],
  ['en', 'contacts.add', 'Karin should be spelt Karen', '"name":"Karen"'],
  ['en', 'calendar.add', 'The hospital rang and they want to see me on Monday at 3pm', '"title":"hospital"'],
  ['en', 'reminders.add', 'Joan is poorly so remind me at 4pm to ring her', 'ring her (Joan is poorly)'],
  ['en', 'lists.remove', 'take tea bags off the list', 'teabags'],
])('%s: %s of "%s" comes to %s with no further question', async (language, guess, text, expected) => {
  const [tool, verb] = guess.split('.')
  const { call } = await toolBench(ALL_TOOLS[tool], { language, things: thingsFor(language) }).request(text, verb)
  expect(JSON.stringify(call.input)).toContain(expected)
})

test.each([
  ['en', "Karin brought me a box so teabags needn't be on the list any more"],
  ['sv', 'Karin kom med ett paket så kaffe ska inte vara med på listan'],
])('%s: "%s" takes it off and adds nothing', async (language, text) => {
  const bench = toolBench(ALL_TOOLS.lists, { language, things: thingsFor(language) })
  await bench.request(text, 'add')
  await bench.confirm()
  expect(bench.stored('items')).toMatchObject(thingsFor(language).items.slice(0, 2))
})
