# SVG and PDF.
boru_library(vector PUBLIC boru::notebook PRIVATE boru::formats boru::outline utf8cpp)
