use: terse
name: terse-hi
language: hi
