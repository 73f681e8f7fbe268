#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace boru::measure {

/// The value that `share` of `values` lie below; 0 if there are none.
inline double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

inline double median(std::vector<double> values) { return quantile(std::move(values), 0.5); }

/// The mean of the middle half of `values`, of which there must be some: nearly as robust as the median, and finer.
inline double middle_mean(std::vector<double> values) {
  std::ranges::sort(values);
  const std::ptrdiff_t quarter = std::ssize(values) / 4;
  return std::accumulate(values.begin() + quarter, values.end() - quarter, 0.0) /
         static_cast<double>(std::ssize(values) - 2 * quarter);
}

/// `read` of each item.
template <class Items, class Read>
std::vector<double> each(const Items& items, const Read& read) {
  std::vector<double> values;
  values.reserve(items.size());
  for (const auto& item : items) values.push_back(std::invoke(read, item));
  return values;
}

/// The first bin by which `share` of a histogram's weight has been passed.
template <class Bins>
int quantile_bin(const Bins& bins, double share) {
  double left = 0;
  for (const auto weight : bins) left += share * weight;
  int bin = 0;
  while (bin + 1 < static_cast<int>(bins.size()) && (left -= bins[bin]) > 0) ++bin;
  return bin;
}

constexpr double squared(double value) { return value * value; }

}  // namespace boru::measure
