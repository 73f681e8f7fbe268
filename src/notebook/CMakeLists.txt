boru_library(notebook PUBLIC boru::ink)
