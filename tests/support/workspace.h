#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace boru::test {

struct Outcome {
  /// The exit status, or 128 plus the signal.
  int status = 0;
  std::string out;
  std::string err;
};

/// A scratch folder to run commands in, removed with this object.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  std::filesystem::path path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

  /// Runs a program found on PATH. The words reach it as they are.
  Outcome run(const std::vector<std::string>& words) const;
  /// Runs the boru command that was built with the tests.
  Outcome boru(std::vector<std::string> arguments) const;

 private:
  std::filesystem::path folder_;
};

std::filesystem::path boru_command();

}  // namespace boru::test
