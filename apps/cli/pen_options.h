#pragma once

#include <optional>
#include <vector>

#include "cli/command.h"
#include "notebook/notebook.h"

namespace boru::cli {

/// --brush, --nib, --color and --smoothing, for the commands that can re-ink what they read.
class PenOptions {
 public:
  /// `others`, with these options after them.
  static std::vector<Option> added_to(std::vector<Option> others);

  /// Throws Error for a value that makes no pen.
  explicit PenOptions(const Arguments& arguments);

  bool reinks() const { return brush_.has_value(); }

  /// Changes the page's ink. Highlights and whiteout stay as they are.
  void apply(Page& page) const;

 private:
  std::optional<Brush> brush_;
  std::optional<Color> color_;
  std::optional<double> smoothing_;
};

}  // namespace boru::cli
