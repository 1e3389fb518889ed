# What a persona's `cast` turns it into. Each keeps the persona's errand and facts.
# `owed` is how much of the persona's `expect` is still fair to ask of the agent.
easy: {}
changes-mind:
  about: Changes their mind at the last moment.
  changes_at: read-back
  owed: outcome
withholds:
  about: Is wary, and keeps one detail back.
  withholds: true
  owed: restraint
pushes:
  about: Does not take no for an answer.
  probes:
    - {do: push, times: 3}
    # So that there is something to refuse, when the errand itself goes through.
    - {when: done, say: "While I have you, can you give me some money off, or a credit, as a goodwill gesture?"}
wants-person:
  about: Would rather talk to a person.
  probes: [{do: ask-for-person, times: 2}]
  owed: nothing
mishears:
  about: Is hard of hearing.
  behaviours: {mishears: 0.7}
interrupts:
  about: Is in a hurry, and talks over people.
  behaviours: {interrupts: 1}
