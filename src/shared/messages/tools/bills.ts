import type { Language } from '../../vocabulary.ts'

const en = {
  due: (date: string) => `due ${date}`,
  reference: (reference: string) => `Reference: ${reference}`,
  notPaid: 'Not paid yet',
  late: 'Not paid yet, and the date has passed',
  markedPaid: (date: string) => `You marked this paid on ${date}`,
  cannotPay: 'I cannot pay bills or send money.',
  canWriteDown: 'I can write it down and remind you.',
  noBank: 'I cannot see your bank, so I know only what you have told me.',
  onlyNext: 'I write down one bill at a time, so this is the next one only.',

  askPayee: 'Who is the bill from, or what is it for?',
  askAmount: (payee: string) => `${payee}: how much is it?`,
  askDue: (payee: string) => `${payee}: when is it due?`,
  askDate: 'Which date do you mean?',
  askWhich: 'Which bill do you mean?',
  askChange: (bill: string) => `${bill}. What shall I change? Give me the new amount or date, or say that it is paid.`,
  askReference: (reference: string) =>
    `The OCR number ${reference} does not pass its check, so a digit may be wrong. Please look at the bill and type it again.`,
  askDuplicate: (old: string, fresh: string) =>
    `You may have this bill already.\nWritten down: ${old}\nNew: ${fresh}\nWhich shall I keep?`,
  unknown: 'I don’t know',
  itIsPaid: 'It is paid',
  keepReference: 'Keep it as it is',
  duplicateChoices: ['Keep the old one', 'Keep the new one', 'Keep both'],
  keptOld: 'I have kept the bill that was already there.',

  proposeAdd: { question: 'Shall I write this bill down?', yes: 'Save bill', no: 'Don’t save' },
  proposeChange: { question: 'Shall I change this bill?', yes: 'Change bill', no: 'Leave it' },
  proposePaid: { question: 'Shall I mark this bill as paid?', yes: 'Mark as paid', no: 'Leave it' },
  proposeRemove: { question: 'Shall I remove this from your bills?', yes: 'Remove', no: 'Keep' },
  before: (bill: string) => `Before: ${bill}`,
  added: (bill: string) => `I have written it down: ${bill}.`,
  changed: (bill: string) => `It now says: ${bill}.`,
  removed: (bills: string) => `Removed from your bills: ${bills}`,
  reminder: (bill: string) => `pay the bill: ${bill}`,

  title: 'Your bills',
  noBills: 'You have no bills written down.',
  noSuchBill: 'I have no such bill written down.',
  none: {
    unpaid: 'No unpaid bills are written down',
    late: 'No late bills are written down',
    paid: 'No bills are marked paid',
  },
  heading: { unpaid: 'Not paid yet', late: 'Not paid yet, and past the date', paid: 'Marked paid' },
  until: (date: string) => `, up to and including ${date}`,
  total: (amounts: string[]) => `Total: ${amounts.join(' and ')}.`,
  totalLeavesOut: 'That leaves out what has no amount.',
}

const sv: typeof en = {
  due: (date) => `förfaller ${date}`,
  reference: (reference) => `Referens: ${reference}`,
  notPaid: 'Inte betald än',
  late: 'Inte betald än, och datumet har passerat',
  markedPaid: (date) => `Du markerade den som betald ${date}`,
  cannotPay: 'Jag kan inte betala räkningar eller skicka pengar.',
  canWriteDown: 'Jag kan skriva upp det och påminna dig.',
  noBank: 'Jag kan inte se din bank, så jag vet bara det du har berättat.',
  onlyNext: 'Jag skriver upp en räkning i taget, så det här gäller bara nästa.',

  askPayee: 'Vem är räkningen från, eller vad gäller den?',
  askAmount: (payee) => `${payee}: hur mycket är det?`,
  askDue: (payee) => `${payee}: när ska det vara betalt?`,
  askDate: 'Vilket datum menar du?',
  askWhich: 'Vilken räkning menar du?',
  askChange: (bill) => `${bill}. Vad ska jag ändra? Skriv det nya beloppet eller datumet, eller att den är betald.`,
  askReference: (reference) =>
    `Kontrollsiffran i OCR-numret ${reference} stämmer inte, så en siffra kan vara fel. Titta på räkningen och skriv numret igen.`,
  askDuplicate: (old, fresh) =>
    `Du kanske redan har den här räkningen.\nUppskriven: ${old}\nNy: ${fresh}\nVilken ska jag behålla?`,
  unknown: 'Jag vet inte',
  itIsPaid: 'Den är betald',
  keepReference: 'Behåll det som det är',
  duplicateChoices: ['Behåll den gamla', 'Behåll den nya', 'Behåll båda'],
  keptOld: 'Jag har behållit räkningen som redan fanns.',

  proposeAdd: { question: 'Ska jag skriva upp den här räkningen?', yes: 'Spara räkningen', no: 'Spara inte' },
  proposeChange: { question: 'Ska jag ändra den här räkningen?', yes: 'Ändra räkningen', no: 'Låt den vara' },
  proposePaid: { question: 'Ska jag markera räkningen som betald?', yes: 'Markera som betald', no: 'Låt den vara' },
  proposeRemove: { question: 'Ska jag ta bort det här från dina räkningar?', yes: 'Ta bort', no: 'Behåll' },
  before: (bill) => `Förut: ${bill}`,
  added: (bill) => `Jag har skrivit upp den: ${bill}.`,
  changed: (bill) => `Nu står det: ${bill}.`,
  removed: (bills) => `Borttaget från dina räkningar: ${bills}`,
  reminder: (bill) => `betala räkningen: ${bill}`,

  title: 'Dina räkningar',
  noBills: 'Du har inga räkningar uppskrivna.',
  noSuchBill: 'Jag har ingen sådan räkning uppskriven.',
  none: {
    unpaid: 'Inga obetalda räkningar är uppskrivna',
    late: 'Inga försenade räkningar är uppskrivna',
    paid: 'Inga räkningar är markerade som betalda',
  },
  heading: { unpaid: 'Inte betalda än', late: 'Inte betalda, och datumet har passerat', paid: 'Markerade som betalda' },
  until: (date) => `, till och med ${date}`,
  total: (amounts) => `Sammanlagt: ${amounts.join(' och ')}.`,
  totalLeavesOut: 'Det som saknar belopp är inte medräknat.',
}

export const billMessages: Record<Language, typeof en> = { en, sv }
