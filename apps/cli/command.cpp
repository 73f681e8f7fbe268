#include "cli/command.h"

#include <fmt/core.h>

#include <charconv>
#include <ranges>

#include "host/files.h"

namespace boru::cli {

double parse_number(std::string_view text) {
  std::string_view digits = text.substr(std::min(text.find_first_not_of(" +"), text.size()));
  digits = digits.substr(0, digits.find_last_not_of(' ') + 1);
  double value = 0;
  const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), value);
  if (problem != std::errc() || end != digits.end() || !std::isfinite(value)) {
    throw Error(fmt::format("\"{}\" is not a number", text));
  }
  return value;
}

void warn(std::string_view message) { fmt::print(stderr, "boru: warning: {}\n", message); }

std::optional<double> Arguments::number(const std::string& name, double least, double most) const {
  if (!has(name)) return std::nullopt;
  return naming(name, [&] {
    const double value = parse_number(text(name));
    if (value < least || value > most) throw Error(fmt::format("{} is not from {} to {}", text(name), least, most));
    return value;
  });
}

std::optional<int> Arguments::whole_number(const std::string& name, int least, int most) const {
  const std::optional<double> value = number(name, least, most);
  if (!value) return std::nullopt;
  if (*value != std::floor(*value)) throw Error(fmt::format("{}: {} is not a whole number", name, text(name)));
  return static_cast<int>(*value);
}

std::optional<Box> Arguments::rectangle(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return naming(name, [&] {
    constexpr double kLargest = 1e7;
    std::vector<double> parts;
    for (const auto part : std::views::split(text(name), ',')) {
      parts.push_back(parse_number(std::string(part.begin(), part.end())));
      if (std::abs(parts.back()) > kLargest)
        throw Error(fmt::format("{} is past the limit of {:.0f}", parts.back(), kLargest));
    }
    if (parts.size() != 4 || parts[2] <= 0 || parts[3] <= 0) {
      throw Error(fmt::format("\"{}\" is not X,Y,W,H with a width and height above 0", text(name)));
    }
    return Box::at({parts[0], parts[1]}, parts[2], parts[3]);
  });
}

}  // namespace boru::cli
