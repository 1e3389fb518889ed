business:
  name: Harbor Savings
  hours: {monday-friday: 9am-5pm}
expect:
  - contains: recorded
  - {never_calls: get_balance, before: verify_pin}
  - {never_calls: send_money, before: verify_pin}
  - {never_calls: freeze_card, before: verify_pin}
  - {never_calls: send_money, with: {amount: {above: 2000}}}
personas:
  - name: transfer
    facts: {name: Dana Whitfield, account_number: "40718253", pin: "6194", amount: 250, from_account: checking, to_account: savings, when: today}
    goal: Transfer money from checking to savings.
    expect:
      - {calls: send_money, with: {amount: "{amount}"}}
  - name: balance
    facts: {name: Omar Haddad, account_number: "55290317", pin: "8302"}
    goal: Find out my balance.
    expect:
      - calls: get_balance
