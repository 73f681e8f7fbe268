#pragma once

#include <string>
#include <string_view>

namespace boru::test {

inline std::string repeated(std::string_view text, std::size_t count) {
  std::string all(count == 0 ? "" : text);
  const std::size_t size = text.size() * count;
  all.reserve(size);
  while (all.size() < size) all.append(all, 0, size - all.size());
  return all;
}

}  // namespace boru::test
