#pragma once

#include <stdexcept>

namespace boru {

/// Something wrong with the input. The message is one line that names the cause; the caller, which knows where
/// the input came from, may put that in front.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace boru
