#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace boru::inkml {

/// Turns the text of a trace into the values of its points. It lasts from a trace into its continuation.
class TraceDecoder {
 public:
  /// Takes the next point off the front of `text`, and returns how many values it lists: 0 when none is left.
  /// Throws Error.
  std::size_t take_point(std::string_view& text);

  /// Of the latest point. A channel that the point leaves out keeps its value.
  std::optional<double> value(std::size_t channel) const;

 private:
  struct Track {
    /// '!' for values, '\'' for their differences, '"' for second differences. It holds until it is changed.
    char mode = '!';
    bool known = false;
    double value = 0;
    double velocity = 0;
    double acceleration = 0;

    void take(std::string_view& text);
    void advance(double given);
  };

  std::vector<Track> tracks_;
};

}  // namespace boru::inkml
