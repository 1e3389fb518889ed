use: someone-else
name: someone-else-hi
language: hi
