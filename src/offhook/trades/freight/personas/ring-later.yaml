name: ring-later
about: An owner who is busy, and wants to be rung this evening.
answers: true
facts: {name: Prakash Joshi}
parameters: {name: "{name}"}
goal: Put the call off until the evening.
part: busy
