boru_sources(sources)
add_executable(boru_cli ${sources})
set_target_properties(boru_cli PROPERTIES OUTPUT_NAME boru)
target_link_libraries(boru_cli PRIVATE boru::host boru::cpu boru::egl boru::reference boru::vector boru::verify
                      CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS BORU_VERSION="${PROJECT_VERSION}" COMPILE_OPTIONS -O0)
