set(CMAKE_UNITY_BUILD OFF)
add_subdirectory(common)

boru_module(editor boru::editor boru::formats)
target_link_options(editor PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0)

boru_module(files boru::cpu boru::formats boru::vector)

boru_module(measure boru::measure)
