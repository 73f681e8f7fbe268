#include "host/notebook_file.h"

#include "formats/limits.h"
#include "formats/read.h"
#include "host/files.h"
#include "host/gzip.h"

namespace boru {

Imported read_notebook_file(const std::filesystem::path& path) {
  std::string bytes = read_file(path);
  return naming(path, [&] {
    if (is_gzip(bytes)) bytes = gunzip(bytes, kMaxUnpackedBytes);
    return consume_notebook(std::move(bytes));
  });
}

}  // namespace boru
