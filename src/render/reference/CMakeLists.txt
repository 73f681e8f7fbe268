boru_library(reference PUBLIC boru::render PRIVATE PkgConfig::cairo)
