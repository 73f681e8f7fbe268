boru_library(verify PUBLIC boru::render PRIVATE boru::cpu boru::egl boru::reference)
