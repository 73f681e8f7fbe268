boru_library(ink FOLDERS brushes PUBLIC boru::geometry fmt::fmt)
