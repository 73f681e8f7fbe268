# Built natively and for Node.js. apps/notes/tests/stamps.test.js compares what the two print.
add_executable(print_stamps print_stamps.cpp)
target_link_libraries(print_stamps PRIVATE boru::ink)
if(EMSCRIPTEN)
  set_target_properties(print_stamps PROPERTIES SUFFIX .cjs)
  target_link_options(print_stamps PRIVATE -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
                      -sSTACK_SIZE=1MB -sSTACK_OVERFLOW_CHECK=2)
endif()
