# Model-written and model-labelled. For measuring only: never learn from these.
greets: |
  Ahoy, Saltmarsh Marina office.
  Pemberton and Daughters Funeral Home, Iris speaking.
  g'day you've got bruce at the feed store
  A warm hello from all of us at Little Acorns Nursery.
  Thanks for phoning the university library.
greets + asks.errand: |
  Howdy, Big Sky Storage, what can I do you for?
  hello piano workshop how can we help
notice: |
  Conversations with the registry are taped and retained.
  Should life be at risk at sea, ring the coastguard and not this number.
  be advised this line is monitored
  Details you give are handled under our privacy notice.
small_talk: |
  How's the world treating you?
  I'm grand, thanks a million.
  you keeping okay
  Tickety-boo here, and you?
menu: |
  For the snow report, push 2.
  beekeeping supplies press four
  Parents reporting an absence should press 1.
  Tap star to start over.
asks.errand: |
  What can the archive do for you?
  so what brings you to the phone
  Tell me what you're hoping we can help with.
  How might I serve you this fine morning?
asks.more: |
  Anything else for the christening?
  owt more i can do
  Anything besides the wreath?
  is there something more i can help you with at the kennels
  Further questions about the tour?
  Do say if there's anything else you're wondering about.
  What else is on your list?
  Any other bits I can sort?
  Can the library help with anything else?
asks.all: |
  And that's your lot?
  Is that the whole of it?
  that everything for you pet
  So we're finished here?
  Would that be all you needed from the pharmacy?
asks.there: |
  Have you dropped off the line?
  i'm getting nothing at this end
  Yoo-hoo, still there?
  Can you still hear me, Mr. Brandt?
asks.who: |
  Would I be talking to Siobhan Keane?
  is this coach yamamoto
  Have I got Reverend Mbeki?
  Am I through to Ingrid?
asks.for_whom: |
  Is the wetsuit for you or a friend?
  Are the lessons for you or somebody else?
  is the eye test for yourself
  Are you enquiring on behalf of a relative?
asks.spelling: |
  Spell the boat's name for me, would you?
  how would i write that letter for letter
  Could I get the spelling on that?
asks.spelling + asks.detail.last_name: |
  How's the pupil's surname spelt?
  spell me your last name hon
asks.confirm: |
  Is that a true record of what you said?
  have i got the measurements right
  Have I taken that down faithfully?
  is that all as it should be
  Did I get the inscription right?
  That's accurate, is it?
  Tell me if that's correct.
reads_back + asks.confirm: |
  Twelve white lilies for the chapel, correct?
  you said a thirty foot berth right
  So it's Keane, K-E-A-N-E, yes?
  Was that unit 118?
  Two tonnes of gravel on Monday, have I got it?
asks.consent: |
  Should I fire the pots with this batch?
  alright if we sedate him for the scan
  Do you approve the proof for printing?
  Shall I send it to the engraver?
  you happy for me to renew the loan
  Would you like me to enrol her?
  May we go ahead and order the lenses?
  Is that agreeable?
  Say the word and I'll release the berth.
  Okay if I bill the retainer?
  Want me to put your name on that kayak?
offers.time + asks.consent: |
  The tuner could come Thursday at four, would that do?
  how about a tee time of seven ten
  Could you manage a fitting on the 21st at noon?
offers.time + asks.choice: |
  The balloon goes up at 6 or at 7:30, which do you want?
  monday at five or thursday at six for the lesson
asks.choice: |
  Ceilidh band or DJ?
  which of the two allotments do you want
  Hardback or paperback?
  Oak or walnut?
  Would you like matte or gloss prints?
  skis or snowboard
  Which of those urns did you prefer?
  Tell me which of the three courses to put you on.
  Ground floor unit or upstairs?
  Are we doing single vision or varifocals?
asks.yes_no: |
  Have you dived before?
  is the piano on the ground floor
  Does the barn have power?
  Has the horse been shod before?
  can your son swim
  Did your father leave a will?
  Is the chimney lined?
  Do you wear contacts?
  Have you seen droppings in the loft?
  Is this your first tattoo?
  Are you enrolled full time?
asks.detail.name: |
  Whose name goes on the certificate?
  and who might i be talking to
  I'll want your full name for the visitor log.
  What name was the dry cleaning left under?
asks.detail.first_name: |
  What's the camper's first name?
  only your given name for now
  And a forename, Mrs. Brandt?
asks.detail.last_name: |
  The family's surname, if you please.
  whats your last name coach
  I need the student's last name.
asks.detail.birth: |
  When was the little one born?
  birth date of the donor please
  I'll take your date of birth for the licence.
asks.detail.phone: |
  What number should the locksmith ring?
  gimme a cell for you
  Please leave me a telephone contact.
asks.detail.email: |
  Which email shall the proofs go to?
  need your email for the waiver
  Your university email address, please?
asks.detail.address: |
  What's the address for the skip?
  your house number and road
  Tell me your home address for the sweep.
asks.detail.zip: |
  What postcode is the farm in?
  zip code for the pool
  I'd need your postal code first.
asks.detail.id: |
  What's your bidder number?
  i need the docket code off the laundry tag
  What's the number on your library card?
  read me the pawn ticket number
  Student ID, please.
  Have you your mooring account reference there?
  I'll need the matter number from our letter.
  And the lift pass order code?
asks.detail.secret: |
  What's the alarm's safe word?
  tell me the code that just came to your phone
  Your account PIN, if you would.
asks.detail.card: |
  Long card number for the donation, please.
  and when does that mastercard run out
  I'll take the last four on the card.
asks.detail.day: |
  What date is the wedding?
  which day are you dropping the cat off
  Let me have the date of the service.
asks.detail.time: |
  What time do you want to tee off?
  at what hour should the band start
  And the time for Sunday's collection?
asks.detail.when: |
  When shall the florist come by?
  When do you want the hay delivered?
  give me a day and a time for the shoot
  When could you bring the violin in?
asks.detail.count: |
  How many hives have you got?
  number of bowlers
  Tell me how many copies to print.
asks.detail.amount: |
  How much would you like to donate?
  whats your top bid
  What sum were you hoping to get for the ring?
asks.detail.place: |
  Which campus are you at?
  where are we towing it to
  What harbour are you sailing from?
asks.detail.reason: |
  Why are you withdrawing from the course?
  whats the matter with the clock
  Explain how the damage came about.
asks.detail.other: |
  What grade is she sitting?
  which crop are we spraying
  Tell me the ring size.
  What wording do you want on the headstone?
  whats your boot size
  Which instrument does she play?
  How deep is the well?
  I'll need the title of the book.
  What does the parrot eat?
  Describe the fabric for me.
asks.detail.name + asks.detail.birth: |
  The child's full name and birthday, please.
asks.detail.name + asks.detail.phone: |
  leave me your name and a number for the farrier
refuses.needs_proof + asks.detail.secret: |
  I can't discuss the vault until I've verified you, so what's your passcode?
not_heard: |
  The tractor drowned you out, what was that?
  The wind took that, say again?
  eh i didnt get a word of that
  Forgive me, I don't quite grasp your meaning.
  Once more, please?
not_heard + asks.detail.id: |
  What was that locker account number again?
holds: |
  Let me hunt through the seed list.
  one tick while i find your prescription
  I'm consulting the auction catalogue now.
  Let me flick through the ledger.
  hang about ill check the tide tables
  A moment while I search the catalogue.
  Give us a jiffy.
  I'm just looking at the kennel chart.
  Stand by, querying the register.
noted: |
  Ta for the postcode.
  thank you i have the student number now
reads_back: |
  So your surname is Keane.
  thats six hives you said
tells.other: |
  We engrave the surname in capitals.
  how many can board depends on the tide
  Your locker number is printed on the wristband.
  The instructor will ask your date of birth on the slope.
