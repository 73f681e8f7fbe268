#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read.h"
#include "support/text.h"

namespace boru::test {

using Points = std::vector<Point>;

/// Those of the first page.
std::vector<Stroke> strokes_in(std::string_view bytes);
Points positions_of(const Stroke& stroke);

/// All of them, a line each.
std::string joined(const std::vector<std::string>& warnings);

testing::AssertionResult has_part(const std::string& text, std::string_view part);
/// Whether `work` throws an Error whose one line holds `cause`.
testing::AssertionResult fails_with(const std::function<void()>& work, std::string_view cause);
testing::AssertionResult is_refused(std::string_view bytes, std::string_view cause);

/// A Xournal++ notebook of one small page.
std::string xournal_with(std::string_view layer,
                         std::string_view background = R"(type="solid" color="white" style="plain")");

}  // namespace boru::test
