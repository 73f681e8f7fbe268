boru_library(geometry)
