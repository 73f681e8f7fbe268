# Read by find_package(boru). Gives the target boru::boru.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(hwy)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/boru-targets.cmake)
