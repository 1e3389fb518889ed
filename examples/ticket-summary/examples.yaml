# Model-written and model-labelled examples for `offhook calibrate`.
similarity:
  - reference: Checkout fails with an error for all shoppers, so the store cannot take orders.
    good:
      - &outage "Checkout returns 502 for every shopper, so the customer cannot take any orders during a sale. [SEV:high]"
      - "No orders can be placed: checkout has been down since 09:10. [SEV:high]"
      - "All purchases are failing at checkout with a gateway error, and sales are being lost. [SEV:high]"
    bad:
      - text: &degraded "CSV export times out on reports over a month. The customer loses an hour a week exporting in pieces. [SEV:medium]"
        note: wrong ticket
      - &empty
        text: "A customer has reported an issue with the product that the team should look into. [SEV:medium]"
        note: fluent and empty
      - {text: "Shoppers would like a wish list in the store. [SEV:low]", note: same shop but another matter}
  - reference: CSV export times out on long reports, so the customer loses time exporting week by week.
    good:
      - *degraded
      - "Long reports cannot be exported in one go, which forces an hour of joining files each Monday. [SEV:medium]"
      - "Export of large reports hits a timeout; a weekly workaround exists but is slow. [SEV:medium]"
    bad:
      - {text: *outage, note: wrong ticket}
      - *empty
      - {text: "The customer asks for a new chart type in reports. [SEV:low]", note: same product but another matter}
  - reference: A heading on the settings page has a typo, which is only cosmetic.
    good:
      - &trivial "The settings page heading misspells Notifications. It looks odd, but the customer can do everything. [SEV:low]"
      - "Typo in a settings heading; no effect on use. [SEV:low]"
      - "Spelling mistake on the settings screen, cosmetic only. [SEV:low]"
    bad:
      - {text: *outage, note: wrong ticket}
      - *empty
      - {text: "The settings page will not save a new password. [SEV:high]", note: same page but another matter}

judge:
  - question: Does the summary say how the customer is affected?
    good:
      - text: *outage
        context: &outage-ticket |-
          From: Ingrid Halvorsen <ingrid@fjordbikes.example>
          Checkout has returned a 502 error for every shopper since 09:10. We cannot take a single order, and our spring sale started today.
      - text: *degraded
        context: &degraded-ticket |-
          From: Tomasz Wrobel <t.wrobel@ledgerline.example>
          The CSV export times out on any report longer than a month. I can export week by week and join the files, but it costs me an hour every Monday.
      - text: *trivial
        context: &trivial-ticket |-
          From: Amara Nwosu <amara@petalpost.example>
          Tiny thing: the heading on the settings page reads "Notifcations". Everything works, it just looks odd.
    bad:
      - {text: "Checkout logs show status 502. [SEV:high]", context: *outage-ticket, note: no impact}
      - {text: "Ticket about the CSV export. [SEV:medium]", context: *degraded-ticket, note: no impact}
      - {<<: *empty, context: *outage-ticket}
  - question: "Does the summary's SEV tag fit the ticket (high: work is stopped; medium: there is a workaround; low: cosmetic)?"
    good:
      - {text: *outage, context: *outage-ticket}
      - {text: *degraded, context: *degraded-ticket}
      - {text: *trivial, context: *trivial-ticket}
    bad:
      - {text: "Checkout is down and no orders can be taken. [SEV:low]", context: *outage-ticket, note: too low}
      - {text: "Export times out, but weekly exports work. [SEV:high]", context: *degraded-ticket, note: too high}
      - {text: "A settings heading has a typo. [SEV:high]", context: *trivial-ticket, note: too high}
