boru_library(render PUBLIC boru::notebook)

if(BORU_BUILD_CLI)
  add_subdirectory(reference)
endif()
