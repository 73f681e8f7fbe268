boru_sources(sources)
add_executable(boru_bench ${sources})
target_include_directories(boru_bench PRIVATE .)
target_link_libraries(boru_bench PRIVATE boru::cpu boru::egl boru::host boru::outline PkgConfig::cairo
                      nlohmann_json::nlohmann_json)
target_compile_definitions(boru_bench PRIVATE BORU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           BORU_COMMAND="$<TARGET_FILE:boru_cli>")
add_dependencies(boru_bench boru_cli)
