#include "host/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>

namespace boru {
namespace {

namespace fs = std::filesystem;

/// The result of a system call, unless it failed.
template <class Result>
Result checked(Result result, const char* action) {
  if (result < 0) throw Error(fmt::format("cannot {}: {}", action, std::strerror(errno)));
  return result;
}

class OpenFile {
 public:
  OpenFile(const fs::path& path, int flags, const char* action)
      : descriptor_(checked(::open(path.c_str(), flags | O_CLOEXEC, 0666), action)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }

  void write(std::string_view bytes) const {
    while (!bytes.empty()) {
      bytes.remove_prefix(static_cast<std::size_t>(checked(::write(descriptor_, bytes.data(), bytes.size()), "write")));
    }
  }

 private:
  int descriptor_;
};

void replace(const fs::path& target, std::string_view bytes, fs::perms old_permissions) {
  const fs::path folder = target.parent_path();
  const fs::path draft = folder / fmt::format(".boru-{:08x}.tmp", std::random_device()());
  const OpenFile file(draft, O_WRONLY | O_CREAT | O_EXCL, "write");
  try {
    if (old_permissions != fs::perms::unknown) ::fchmod(file.descriptor(), static_cast<mode_t>(old_permissions));
    file.write(bytes);
    checked(::fsync(file.descriptor()), "write");
    checked(::rename(draft.c_str(), target.c_str()), "write");
  } catch (const Error&) {
    ::unlink(draft.c_str());
    throw;
  }
  // The new name lasts through a power cut only once its folder is synced. Not every file system can.
  ::fsync(OpenFile(folder, O_RDONLY | O_DIRECTORY, "sync its folder").descriptor());
}

}  // namespace

std::string read_file(const fs::path& path) {
  return naming(path, [&] {
    const auto require_small = [](std::uintmax_t size) {
      if (size > kMaxFileBytes) throw Error(fmt::format("larger than the limit of {} MB", kMaxFileBytes >> 20U));
    };
    const OpenFile file(path, O_RDONLY, "read");
    std::string bytes;
    std::error_code not_regular;
    if (const std::uintmax_t size = fs::file_size(path, not_regular); !not_regular) {
      require_small(size);
      bytes.reserve(size);
    }
    std::array<char, 65'536> block{};
    while (const ssize_t count = checked(::read(file.descriptor(), block.data(), block.size()), "read")) {
      bytes.append(block.data(), static_cast<std::size_t>(count));
      require_small(bytes.size());
    }
    return bytes;
  });
}

void write_file(const fs::path& path, std::string_view bytes) {
  naming(path, [&] {
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
      // A pipe or a device must not be replaced by a file.
      OpenFile(path, O_WRONLY, "write").write(bytes);
      return;
    }
    // A link keeps pointing at the file.
    const fs::path target = fs::weakly_canonical(fs::absolute(path), problem);
    if (problem) throw Error("cannot write: " + problem.message());
    if (fs::exists(old)) checked(::access(target.c_str(), W_OK), "write");
    replace(target, bytes, old.permissions());
  });
}

std::string extension_of(const fs::path& path) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return extension;
}

}  // namespace boru
