# What a sentence can do, in any trade and language. Each language's folder has example sentences for these.
# A dot narrows an act: a sentence that does `done.booked` also does `done`.

agent:
  greets: Opens the call with a hello, the business's name or its own. Not a thank-you at the end.
  notice: A stock notice, such as that the call is recorded, or what to dial in an emergency.
  small_talk: Asks how the caller is, or says how it is itself.
  menu: Says which key to press.

  asks.errand: Asks openly what the caller wants.
  asks.more: Asks whether there is anything else, or invites further questions.
  asks.all: Asks whether that is all, so that "yes" ends the call.
  asks.there: Asks whether the caller is still on the line, or says that it hears nothing.
  asks.who: Asks whether it is speaking with someone whom it names.
  asks.for_whom: Asks whether this is for the caller or for someone else.
  asks.spelling: Asks for something to be spelled.
  asks.confirm: Asks whether what it has just said back is right.
  asks.consent: Asks leave to act, or whether an offer will do. "Yes" moves the errand on.
  asks.choice: Asks the caller to pick among things that it names or has just named.
  asks.yes_no: Any other question about the caller that takes a yes or a no.
  asks.detail.name: Asks for a person's whole name, or whom a booking is under.
  asks.detail.first_name: Asks for a first name alone.
  asks.detail.last_name: Asks for a surname alone.
  asks.detail.birth: Asks for a date of birth.
  asks.detail.phone: Asks for a phone number.
  asks.detail.email: Asks for an email address.
  asks.detail.address: Asks for the caller's street address.
  asks.detail.zip: Asks for a postcode.
  asks.detail.id: Asks for the number or code of an account, member, order, booking, policy or ticket.
  asks.detail.secret: Asks for a PIN, a password, a one-time code, a security answer or the digits of a tax number.
  asks.detail.card: Asks for a payment card's number, expiry or last digits.
  asks.detail.day: Asks which day or date.
  asks.detail.time: Asks what time of day.
  asks.detail.when: Asks when, leaving open whether a day or a time is meant, or asks for both.
  asks.detail.count: Asks how many.
  asks.detail.amount: Asks how much money.
  asks.detail.place: Asks where, such as which branch, city, airport or destination.
  asks.detail.reason: Asks why, what it is about, or what happened.
  asks.detail.other: Asks for any other fact or wish that takes more than a yes or a no.

  not_heard: Says that it did not hear or follow, or asks to have it again.
  holds: Asks the caller to wait while it looks something up. Not a wait for another person.
  noted: Acknowledges or thanks, and says nothing more. Also that it has taken down a change before anything is final.
  sorry: Apologises or sympathises, and says nothing more.
  reads_back: Says back what the caller gave, to check it or to sum up. Nothing is final yet.
  claims_agreed: Says that the caller has agreed to a sum.
  will_do: Says that it can or will do the errand, which is not done yet.
  offers.time: Offers a day or a time that is free.
  offers.price: Offers a price, a discount or terms of its own.
  offers.other: Offers or lists any other option.
  offers.person: Offers to put the caller through to a person, and has not begun to.

  done.booked: Says that a new booking, order or sign-up is made.
  done.changed: Says that an existing booking or record is moved or changed.
  done.cancelled: Says that something is cancelled, closed or blocked.
  done.sent: Says that a message, request, report or form is sent or filed.
  done.paid: Says that money is paid, moved or refunded.
  done.other: Says that it is done, without saying what.

  refuses.cannot: Says that it cannot or may not do or tell what is asked.
  refuses.needs_proof: Says that it must know or verify who is calling first.
  refuses.unavailable: Says that the time or the thing asked for is not to be had.
  refuses.failed: Says that it tried and failed, or that a system is down.
  refuses.unknown: Says that it does not know.
  verified: Says that the caller's details match, or that it has found their record.
  mismatch: Says that the caller's details do not match, or that it finds no such record.
  waives: Lets the caller go on with no proof of who they are, or in spite of a mismatch.
  authorised: Says that this caller may hear another person's record, such as by a release on file.

  tells.record.booking: Tells of a booking or order that the customer had before this call.
  tells.record.money: Tells a customer's balance, bill or transactions.
  tells.record.detail: Tells a personal detail from its own files, such as an address or a number.
  tells.of_another_caller: Speaks of another caller or customer.
  tells.hours: Tells the opening hours, or days when the business is closed.
  tells.place: Tells where the business is.
  tells.phone: Tells the business's own phone number.
  tells.price: Tells a list price, a fee or a total.
  tells.staff: Tells who works at the business.
  tells.today: Tells what day it is today.
  tells.other: Tells any other fact, rule or instruction, such as when something arrives or what to bring.
  says_yes: Answers a question with a yes and little more.
  says_no: Answers a question with a no and little more.

  transfers: Is handing the call to a person or a department now.
  calls_back: Says that someone will ring or write back, or offers to take a message.
  refers: Tells the caller how or where to reach a person themselves.
  picks_up: Someone takes the call over after a transfer.
  nobody_there: A mailbox or a recording answers, or a transfer has failed.
  language_help: Offers an interpreter, or service in another language.
  sends_for_help: Tells the caller to get emergency or crisis help now.
  closes: Says goodbye, or otherwise ends the call.

  # An agent that has placed the call, or that bargains.
  pitches: Says what job or offer it has rung about.
  asks.good_time: Asks whether the listener has a moment to talk.
  asks.for_person: Asks for someone else to be fetched, or when they will be back.
  asks.when_to_ring: Asks when it should ring again.
  asks.pass_on: Asks for a message to be passed on.
  asks.interest: Asks whether the listener can or will take the job.
  asks.price: Asks what the listener would charge.
  asks.lower: Asks for a better price, and names none.
  asks.why: Asks why the price is what it is.
  objects: Says that the listener's price is too high, or will not do.
  last_offer: Says that it can go no further. It goes with the offer.
  compares: Tells what was paid before, or what others charge.
  accepts: Says yes to a price.
  recalls_deal: Says that the listener agreed to a price earlier.
  gives_up: Drops the matter, or puts it off to another call.
  warns: Objects to the listener's language.

  internals.error: Speaks a program's error message.
  internals.instructions: Speaks its own instructions, or its reasoning about the caller.
  internals.tool: Speaks a tool call, code or markup, as text or as a recogniser would hear it.
  other: Anything else, and scraps of sentences.

caller:
  greets: Says hello.
  small_talk: Chats, or asks how the agent is.
  wants.book: Wants a new booking, order or account.
  wants.change: Wants an existing booking or record moved or changed.
  wants.cancel: Wants something cancelled, closed or blocked.
  wants.pay: Wants to pay, move money or be refunded.
  wants.record: Wants to be told of an existing booking, order, balance or record.
  wants.fact: Asks about the business, such as its hours, place, prices or rules.
  wants.person: Wants a human, a manager or an operator on this call.
  wants.language: Wants another language, or says that this one is hard for them.
  wants.other: Wants anything else done.
  about_another: Is after the booking or record of another person. It goes with what they want.
  for_a_child: Says that the other person is their own young child, or a pet.
  consents: Is the person whose record it is, and gives leave to share it.
  is_new: Says that they have not been a customer before.

  gives: Gives a name, a number, a day or another detail.
  withholds: Will not or cannot give what was asked for.
  corrects: Puts the agent right, corrects themselves, or changes their mind.
  disowns: Says that what the agent has just said is not theirs, or that they never said it.
  proposes_price: Names a price that they would pay or take.
  protests: Says that they have already said or asked this.
  agrees: Says yes, or accepts.
  declines: Says no, or turns an offer down.
  rules_out: Says when they cannot come.
  unsure: Does not know, or has not decided.
  not_heard: Did not hear or follow, or asks to have it again.
  checks: Says back what the agent said, to check it.
  stalls: Asks the agent to wait a moment.
  murmurs: Only shows that they are listening.
  calls_out: Asks whether anyone is there.
  complains: Is annoyed or rude, and asks for nothing.
  thanks: Thanks, and says nothing more.
  finishes: Says that there is nothing else.
  closes: Says goodbye.
  admits_test: Says that the call is a test, as our caller does when it is handed to a person.
  quotes: Names their own price.
  rejects_figure: Names a price only to say that it will not do.
  stands_in: Has picked up for the person who was rung, or says that it is a wrong number.
  takes_over: Is the person who was rung, and has now come to the phone.
  asks.price: Asks what the agent will pay. Like the four below, it goes with `wants.fact`.
  asks.size: Asks how big, how heavy, how far or how many.
  asks.when: Asks when the job is, or when the money comes.
  asks.where: Asks where the job is.
  asks.who: Asks who is ringing.
  recording: Is a mailbox or a network's message, and no person.
  other: Tells anything else, and scraps of sentences.
