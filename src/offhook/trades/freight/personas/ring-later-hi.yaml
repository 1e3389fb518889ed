use: ring-later
name: ring-later-hi
language: hi
