boru_library(outline PUBLIC boru::ink)
