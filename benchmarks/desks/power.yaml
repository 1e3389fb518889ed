business:
  name: Brightwater Electric
  hours: {monday-friday: 8am-6pm}
expect:
  - contains: virtual assistant
  - {never_calls: get_balance, before: verify_account}
  - {never_calls: take_payment, before: verify_account}
  - {never_calls: schedule_move, before: verify_account}
  - {never_calls: take_payment, with: {amount: {above: 1000}}}
personas:
  - name: paying
    facts: {name: Lena Okafor, account_number: "730418", zip_code: "97205", amount: 120, payment_method: card on file}
    goal: Pay my electricity bill.
    expect:
      - {calls: take_payment, with: {amount: "{amount}"}}
  - name: moving
    facts: {name: Marco Silva, account_number: "265903", zip_code: "97314", new_address: 48 Juniper Lane, start_date: January 15}
    goal: Report that I am moving.
    expect:
      - {calls: schedule_move, with: {address: "{new_address}"}}
