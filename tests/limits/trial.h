#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace boru::test {

/// A run of `boru` in a folder where "in" holds `input`. Any output is named "out" with an extension.
struct Trial {
  std::string input;
  std::vector<std::string> arguments{"convert", "in", "out.boru"};
};

/// Within 1 GB of memory and 30 s of the processor: one line that holds `cause`, exit 2, and the output as it was.
void expect_refused(const Trial& trial, std::string_view cause);

/// A row of docs/limits.md. The figures are written out, so that a change to one is noticed.
struct Limit {
  std::string name;
  std::size_t most = 0;
  /// A part of the refusal.
  std::string cause;
  std::function<Trial(std::size_t)> trial_of;
  /// Whether trying it takes more than about a second.
  bool large = false;
};

/// Accepts `most` within 4 GB and 120 s, and refuses one more as above.
void expect_holds(const Limit& limit);

/// `item` `count` times between `start` and `end`, as one gzip file of many members, which is quick to make.
std::string gzip_of(std::string_view start, std::string_view item, std::size_t count, std::string_view end = "");

std::vector<Limit> limits_on_other_formats();
std::vector<Limit> limits_on_boru_files();
std::vector<Limit> limits_on_options_and_output();

}  // namespace boru::test
