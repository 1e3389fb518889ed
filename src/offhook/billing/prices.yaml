# US pay-as-you-go list prices in dollars, by the vendor's domain. docs/cost.md says where they come from.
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
  openai.com:
    gpt-4o: {per_1m_input_tokens: 2.50, per_1m_output_tokens: 10.00}
    gpt-4o-mini: {per_1m_input_tokens: 0.15, per_1m_output_tokens: 0.60}
    gpt-4.1: {per_1m_input_tokens: 2.00, per_1m_output_tokens: 8.00}
    gpt-4.1-mini: {per_1m_input_tokens: 0.40, per_1m_output_tokens: 1.60}
    gpt-4.1-nano: {per_1m_input_tokens: 0.10, per_1m_output_tokens: 0.40}
    gpt-5: {per_1m_input_tokens: 1.25, per_1m_output_tokens: 10.00}
    gpt-5-mini: {per_1m_input_tokens: 0.25, per_1m_output_tokens: 2.00}
    gpt-5-nano: {per_1m_input_tokens: 0.05, per_1m_output_tokens: 0.40}
  # ElevenLabs is left out: its price varies eightfold with the plan.
