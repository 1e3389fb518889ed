name: wrong-number
about: A stranger who has never heard of the person that the agent wants.
answers: true
facts: {name: Anil Thomas}
parameters: {name: Farhan Sheikh}
goal: Get off the phone.
part: wrong-number
