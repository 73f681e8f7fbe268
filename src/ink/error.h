#pragma once

#include <stdexcept>

namespace boru {

/// Something wrong with what the user gave us. The message is one line that names the cause; the host,
/// which knows the file's name, puts that in front.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace boru
