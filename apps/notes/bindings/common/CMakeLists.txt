boru_library(bindings PUBLIC boru::notebook boru::file)
target_include_directories(boru_bindings PUBLIC ..)
