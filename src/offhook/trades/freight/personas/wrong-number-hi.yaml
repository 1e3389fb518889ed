use: wrong-number
name: wrong-number-hi
language: hi
