boru_library(cpu PUBLIC boru::render PRIVATE hwy::hwy Threads::Threads)
# The blocks need a vector length that is known when compiling.
target_compile_definitions(boru_cpu PRIVATE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# Highway compiles a file once for each target by including it again.
set_target_properties(boru_cpu PROPERTIES UNITY_BUILD OFF)
