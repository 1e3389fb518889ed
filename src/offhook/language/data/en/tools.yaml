# How programmers name tools and their arguments, and how a tool says that it did not succeed.
tool:
  # The first of these words in a tool's name says what it does.
  reads: get|list|search|find|look|lookup|fetch|query|read|retrieve|check|view|show|describe|load|browse|calculate|calc|compute|estimate|quote|preview|think|verify|validate|authenticate|identify|is|has|can|track|count|recommend|suggest
  booked: book|reserve|schedule|create|make|place|order|add|insert|register|enrol+|subscribe|buy|purchase|open|rsvp
  changed: update|change|modify|edit|amend|move|reschedule|rebook|set|reset|upgrade|downgrade|exchange|replace|renew|extend|apply|save|write|upsert|patch|activate|unlock|unblock
  cancelled: cancel|delete|remove|block|freeze|deactivate|disable|suspend|revoke|unsubscribe|void
  sent: send|submit|file|notify|post|resend
  paid: pay|charge|refund|issue|withdraw|deposit|return
  transferred: transfer|escalate|handoff|handover|forward
  # With one of those, it is the call that is passed on, and not money or a letter.
  passes_the_call: calls?|caller|humans?|agents?|person|operator|staff|representative|manager|supervisor|department|desk|team|support|escalate|handoff|handover|^transfer$
  # A name that ends so is a look-up, unless it begins with a word that can only be a verb.
  read_thing: status|details?|info|information|history|balance|availability|search|lookup|list|check|query|options|slots|hours|policy|faq|price|prices|rates?
  also_a_noun: book|schedule|order|refund|charge|transfer|return|issue|file|post|deposit|purchase|open|exchange|change|upgrade|place
  # Neither a look-up nor a change.
  ends_the_call: (end|finish|terminate|disconnect|close) (the )?(call|conversation|session)|hang ?up
  both: and|or|then|check ?(in|out)
  # An argument that makes a look-up of a tool that can also change things.
  mode: (\S+ )?(type|mode|action|operation|op|method|command)
  rehearsal: dry run|preview|(check|validate|quote) only
  says_whether: ok|(is )?success(ful)?|succeeded
  says_whether_if_short: (is )?(verified|valid|authenticated|authori[sz]ed|match(ed)?|approved|found)
  holds_an_error: errors?|err|exception|is error|error (message|code)|failed
  holds_the_outcome: (\S+ )?(status|result|outcome|message)|msg|detail|status code|code
  failure:
    - errors?|exception|traceback|fail|failed|failure|unsuccessful|denied|declined|rejected|refused|invalid|incorrect|unauthori[sz]ed|forbidden
    - timed out|timeout|unable|(could|can|did|was|were) not|couldnt|cannot|cant|didnt|wasnt|went wrong|mismatch|(does not|doesnt) (match|exist)|wrong (pin|password|code)
    - not (be |been )?(found|successful|possible|allowed|permitted|available|enough|valid|verified|booked|saved|sent)|unavailable|no longer available|insufficient|no such
    - already (taken|booked|exists)|slot (is )?taken|fully booked|sold out|conflicts?|conflicting
  no_failure: (no|0|zero|without) (\S+ )?(errors?|failures?|failed|conflicts?)|errors? (none|null|0|false)
  success: success|successful+y?|succeeded|ok|done|confirmed|booked|created|saved|updated|sent|cancell?ed
