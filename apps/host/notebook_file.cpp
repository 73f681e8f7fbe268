#include "host/notebook_file.h"

#include "formats/limits.h"
#include "formats/read.h"
#include "host/files.h"
#include "host/gzip.h"
#include "host/zip.h"

namespace boru {
namespace {

template <class Read>
auto offering_rescue(const std::filesystem::path& path, const Read& read) {
  return naming(path, [&] {
    try {
      return read();
    } catch (const Damaged& damage) {
      throw Error(std::string(damage.what()) + "; \"boru convert --rescue\" saves the rest");
    }
  });
}

}  // namespace

NotebookFile::NotebookFile(std::filesystem::path path, OnDamage on_damage) : path_(std::move(path)) {
  std::string bytes = read_file(path_);
  offering_rescue(path_, [&] {
    if (is_zip(bytes)) {
      Archive archive = open_zip(std::move(bytes));
      if (is_boru(archive)) {
        boru_.emplace(std::move(archive), on_damage);
        imported_.format = "boru";
        return;
      }
      bytes = notebook_inside(archive);
    } else if (is_gzip(bytes)) {
      bytes = gunzip(bytes, kMaxUnpackedBytes);
    }
    imported_ = read_notebook(std::move(bytes));
  });
}

Page NotebookFile::page(std::size_t index) {
  return boru_ ? offering_rescue(path_, [&] { return boru_->page(index); }) : imported_.notebook.pages[index];
}

Imported read_notebook_file(const std::filesystem::path& path) {
  NotebookFile file(path);
  if (file.boru_) {
    file.imported_.notebook = naming(path, [&] {
      return whole_notebook({file.title(), file.page_count()}, std::bind_front(&NotebookFile::page, &file));
    });
  }
  return std::move(file.imported_);
}

}  // namespace boru
