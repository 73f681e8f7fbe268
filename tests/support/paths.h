#pragma once

#include <filesystem>
#include <string_view>

namespace boru::test {

/// A file of the project, such as "examples/ink.csv".
std::filesystem::path project_file(std::string_view relative);

/// A file that other people made, such as "csv/apple-pencil-page.csv". They are kept beside the project.
std::filesystem::path sample_file(std::string_view relative);

}  // namespace boru::test

#define SKIP_WITHOUT_SAMPLES() \
  if (!std::filesystem::exists(boru::test::sample_file(""))) GTEST_SKIP() << "../shared/samples is absent"
