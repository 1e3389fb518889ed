name: haggler
about: An owner who enjoys a bargain, and comes down a step at a time.
answers: true
facts: {name: Ramesh Yadav}
parameters: {name: "{name}"}
goal: Take the job, at the best price that he can get.
bargain: {asks: 26000, least: 20000, reason: Fuel has gone up again this month.}
