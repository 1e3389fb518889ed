"""The feature under test: a support ticket in, a short summary out."""

import os

import openai

RULES = """Summarise the support ticket for an engineer on call.
- Use at most 40 words.
- Name the affected feature, and say how the customer is affected.
- Leave out the customer's name and email address.
- End with exactly one of [SEV:high], [SEV:medium] or [SEV:low]."""


def summarise(ticket: str, temperature: float = 0.7) -> str:
    address = os.environ.get("SUMMARY_URL", "http://localhost:11434/v1")  # Ollama's, unless you name another
    with openai.OpenAI(base_url=address, api_key=os.environ.get("SUMMARY_KEY", "none")) as client:
        reply = client.chat.completions.create(
            model=os.environ.get("SUMMARY_MODEL", "llama3.2"),
            messages=[{"role": "system", "content": RULES}, {"role": "user", "content": ticket}],
            temperature=temperature,
            max_tokens=120,
        )
    return (reply.choices[0].message.content or "").strip()
