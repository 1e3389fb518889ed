use: high-quote
name: high-quote-hi
language: hi
bargain: {reason: "Diesel महँगा है, और वापसी में खाली आना पड़ेगा।"}
