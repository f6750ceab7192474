/** The screen shows what is still ahead of her, which is a small part of what the years leave. */
export default `
CREATE INDEX idx_events_date ON events (iif(fields ->> 'isYearly', 'yearly', fields ->> 'date'));
CREATE INDEX idx_bills_paid ON bills (fields ->> 'markedPaidOn');
CREATE INDEX idx_rings_answer ON rings (fields ->> 'answer');
`
