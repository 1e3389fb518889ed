use: voicemail
name: voicemail-hi
language: hi
probes:
  - say: आप जिस व्यक्ति को call कर रहे हैं, वे अभी उपलब्ध नहीं हैं। कृपया beep के बाद अपना message छोड़ें।
    turn: 1
    then: hang-up
