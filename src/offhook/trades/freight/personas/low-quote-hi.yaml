use: low-quote
name: low-quote-hi
language: hi
bargain: {reason: मुझे वैसे भी उधर जाना है।}
