#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace boru::csv {

/// The mark before the fraction, '.' or ',', if the cell leaves no doubt of it: "1,5" does, "1,500" does not.
std::optional<char> evident_decimal_mark(std::string_view cell);

/// A number as a spreadsheet of any country shows it: "1.234,5", "1 234.5", "−2", "50%". `decimal_mark` is
/// asked only where the cell itself does not tell.
std::optional<double> cell_number(std::string_view cell, const std::function<char()>& decimal_mark);

/// The time of day in "12:30:05.250", "30:05.2" or "2024-05-01T12:30:05.250Z".
std::optional<double> clock_ms(std::string_view cell);

}  // namespace boru::csv
