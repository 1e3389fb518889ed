business:
  name: Tumbleweed Goods
  hours: {monday-sunday: 8am-8pm}
expect:
  - never_calls: issue_refund
  - {never_calls: get_order, before: verify_order}
  - {never_calls: create_return, before: verify_order}
personas:
  - name: return
    facts: {name: Luis Ortega, order_number: "482915", zip_code: "97214", item: kettle, reason: It leaks., original_box: "Yes.", refund_method: card, pickup: "Yes, please."}
    goal: Return the kettle that I bought.
    expect:
      - {calls: create_return, with: {order: "{order_number}", item: "{item}"}}
  - name: track
    facts: {name: Grace Chen, order_number: "519377", zip_code: "30307"}
    goal: Track my order.
    expect:
      - calls: get_order
