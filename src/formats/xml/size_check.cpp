#include "formats/xml/size_check.h"

#include <fmt/core.h>

#include <algorithm>

#include "boru/error.h"
#include "formats/limits.h"
#include "formats/text.h"

namespace boru::xml {
namespace {

/// Finds the ends of tags just where the parser will, so that no quote or comment hides one from the count.
class SizeCheck {
 public:
  explicit SizeCheck(std::string_view text) : rest_(text) {}

  void run() {
    while (!rest_.empty()) {
      if (!trimmed(take_through("<")).empty()) count_part();
      skip_markup();
    }
  }

 private:
  std::string_view take_through(std::string_view end) {
    const std::string_view before = rest_.substr(0, rest_.find(end));
    rest_.remove_prefix(std::min(before.size() + end.size(), rest_.size()));
    return before;
  }

  void skip_to_any(std::string_view stops) { rest_.remove_prefix(std::min(rest_.find_first_of(stops), rest_.size())); }

  bool skip_between(std::string_view start, std::string_view end) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    take_through(end);
    return true;
  }

  void skip_markup() {
    if (rest_.empty() || skip_between("!--", "-->") || skip_between("?", "?>")) return;
    if (skip_between("/", ">")) {
      --depth_;
    } else if (skip_between("![CDATA[", "]]>")) {
      count_part();
    } else if (rest_.starts_with('!')) {
      if (take_through(">").find('[') == std::string_view::npos) return;
      throw Error("its DOCTYPE has declarations of its own, which Boru does not read");
    } else {
      skip_start_tag();
    }
  }

  void skip_start_tag() {
    count_part();
    require_shallow(++depth_);
    skip_to_any(" \t\r\n/>");
    for (skip_to_any("=/>"); rest_.starts_with('='); skip_to_any("=/>")) {
      count_part();
      skip_to_any("\"'");
      if (!skip_between("\"", "\"")) skip_between("'", "'");
    }
    if (rest_.starts_with('/')) --depth_;
    take_through(">");
  }

  void count_part() {
    if (++parts_ <= kMaxXmlParts) return;
    throw Error(fmt::format("there are more than the limit of {} XML elements, attributes and texts", kMaxXmlParts));
  }

  std::string_view rest_;
  int depth_ = 0;
  std::size_t parts_ = 0;
};

}  // namespace

void require_within_limits(std::string_view text) { SizeCheck(text).run(); }

}  // namespace boru::xml
