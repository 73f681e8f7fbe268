#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/box.h"

// Commands describe themselves with these plain types, and main.cpp alone hands them to CLI11, whose header
// takes longer to compile than all of them together.
namespace boru::cli {

enum ExitStatus : int {  // NOLINT(performance-enum-size): it is what main returns
  kSuccess = 0,
  /// The command ran, and what it checks does not hold.
  kCheckFailed = 1,
  kBadInput = 2,
};

struct Option {
  /// "-o,--output" for an option, "IN" for a positional argument.
  std::string names;
  /// How the help shows the value. An option without one is a flag.
  std::string value;
  std::string help;
  bool required = false;
  bool repeats = false;
};

/// What was typed, under each option's last name, such as "--output" or "IN".
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return !all(name).empty(); }
  const std::vector<std::string>& all(const std::string& name) const { return values_.at(name); }
  /// The value of an option that is required, or known to be there.
  const std::string& text(const std::string& name) const { return all(name).back(); }

  /// The option's value, if it was given. These throw an Error that names the option.
  std::optional<double> number(const std::string& name, double least, double most) const;
  std::optional<int> whole_number(const std::string& name, int least, int most) const;
  /// X,Y,W,H with a positive width and height.
  std::optional<Box> rectangle(const std::string& name) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  /// Shown after the options in the help.
  std::string examples;
  std::function<ExitStatus(const Arguments&)> run;
};

/// A finite number as typed in an argument. Throws Error otherwise.
double parse_number(std::string_view text);

/// Tells the user of something that did not stop the command.
void warn(std::string_view message);

Command brushes_command();
Command convert_command();
Command diff_command();
Command info_command();
Command measure_command();
Command render_command();
Command verify_command();

}  // namespace boru::cli
