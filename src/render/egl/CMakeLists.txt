boru_library(egl PUBLIC boru::gpu)
