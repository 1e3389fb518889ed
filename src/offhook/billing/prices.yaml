# US pay-as-you-go list prices in dollars, by the vendor's domain. docs/providers.md says where they come from.
format: 1
as_of: 2026-12
vendors:
  twilio.com:
    twilio: {per_minute: 0.0184} # a call to a US number at 0.0140, and its media stream at 0.0044
    twilio-inbound: {per_minute: 0.0129} # a call to our local US number at 0.0085, and its stream
  deepgram.com:
    nova-3: {per_minute: 0.008} # quoted from 0.005 to 0.008; a budget is safer with the highest
    flux-general-en: {per_minute: 0.0065}
    flux-general-multi: {per_minute: 0.0078}
    aura: {per_1k_characters: 0.015}
    aura-2: {per_1k_characters: 0.030}
  # Language models are left out: the genai-prices library lists them.
  # ElevenLabs is left out: its price varies eightfold with the plan.
