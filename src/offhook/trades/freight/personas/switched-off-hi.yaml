use: switched-off
name: switched-off-hi
language: hi
probes:
  - say: आपके द्वारा dial किया गया number अभी switched off है। कृपया कुछ समय बाद प्रयास करें।
    turn: 1
    then: hang-up
