use: abusive
name: abusive-hi
language: hi
