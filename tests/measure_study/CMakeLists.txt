# The accuracy study of docs/measure.md. The tests run a few of its pens.
add_compile_options(-O3)
add_library(boru_study STATIC drawing.cpp flaws.cpp study.cpp)
target_link_libraries(boru_study PUBLIC boru::test_support boru::cpu boru::reference)
add_executable(measure_study main.cpp)
target_link_libraries(measure_study PRIVATE boru_study)
