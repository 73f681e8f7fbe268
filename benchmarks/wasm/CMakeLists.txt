add_executable(live_stroke live_stroke.cpp)
target_link_libraries(live_stroke PRIVATE boru::gpu)
set_target_properties(live_stroke PROPERTIES SUFFIX .mjs)
target_link_options(live_stroke PRIVATE --no-entry -sENVIRONMENT=node -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                    -sSTACK_SIZE=1MB)
