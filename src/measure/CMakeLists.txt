boru_library(measure PUBLIC boru::ink)
