#pragma once

#include <cstddef>
#include <functional>

namespace boru::cli {

/// Calls `work(job, thread)` for each job from 0 to `count` - 1, on up to `threads` threads, of which this one is
/// number 0. On a terminal, a bar shows how many pages are done. Once a job throws, no more are started, and the
/// exception of the first job that failed is thrown here.
void run_page_jobs(std::size_t count, std::size_t threads, const std::function<void(std::size_t, std::size_t)>& work);

}  // namespace boru::cli
