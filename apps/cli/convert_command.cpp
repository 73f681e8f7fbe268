#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/command.h"
#include "cli/page_range.h"
#include "cli/pen_options.h"
#include "formats/csv/write_csv.h"
#include "formats/inkml/write_inkml.h"
#include "formats/xournal/write_xournal.h"
#include "host/files.h"
#include "host/gzip.h"
#include "host/notebook_file.h"
#include "host/zip.h"

namespace boru::cli {
namespace {

Exported write_xopp(const Notebook& notebook) {
  Exported exported = write_xournal(notebook);
  exported.bytes = gzip(exported.bytes);
  return exported;
}

struct Writer {
  std::string_view extension;
  /// None for .boru, which is written a page at a time.
  Exported (*write)(const Notebook&);
};

const Writer& writer_for(const std::string& output) {
  static constexpr std::array<Writer, 4> kWriters{
      {{".boru", nullptr}, {".xopp", write_xopp}, {".inkml", write_inkml}, {".csv", write_csv}}};
  const auto found = std::ranges::find(kWriters, extension_of(output), &Writer::extension);
  if (found != kWriters.end()) return *found;
  throw Error(output + ": the name must end in .boru, .xopp, .inkml or .csv; \"boru render\" makes PNG, SVG and PDF");
}

/// Another format can lose what the input holds, so it may not replace the only copy.
void refuse_lossy_overwrite(const NotebookFile& file, const std::string& input, const std::string& output) {
  std::error_code missing;
  if (file.format() == "boru" && extension_of(output) == ".boru") return;
  if (std::filesystem::equivalent(input, output, missing)) throw Error(output + ": this is the input; choose another name");
}

ExitStatus convert(const Arguments& arguments) {
  const std::string& input = arguments.text("IN");
  const std::string& output = arguments.text("OUT");
  const Writer& writer = writer_for(output);
  const PenOptions pen(arguments);
  NotebookFile file(input, arguments.has("--rescue") ? OnDamage::kRescue : OnDamage::kRefuse);
  refuse_lossy_overwrite(file, input, output);
  const std::vector<std::size_t> pages = naming("--page", [&] {
    return parse_pages(arguments.has("--page") ? arguments.text("--page") : "1-", file.page_count());
  });
  const auto page_at = [&](std::size_t index) {
    Page page = file.page(pages[index]);
    pen.apply(page);
    return page;
  };

  Exported exported;
  if (writer.write == nullptr) {
    exported.bytes = pack_zip(boru_entries({file.title(), pages.size()}, page_at));
  } else {
    Notebook notebook{file.title()};
    for (std::size_t i = 0; i < pages.size(); ++i) notebook.pages.push_back(page_at(i));
    exported = naming(input, [&] { return writer.write(notebook); });
  }
  write_file(output, exported.bytes);
  for (const std::string& warning : file.warnings()) warn(fmt::format("{}: {}", input, warning));
  for (const std::string& warning : exported.warnings) warn(fmt::format("{}: {}", output, warning));
  return kSuccess;
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "Save ink as .boru, Xournal++, InkML or CSV",
          .options = PenOptions::added_to(
              {{.names = "IN", .value = "FILE", .help = "Ink in any format that Boru reads", .required = true},
               {.names = "OUT", .value = "FILE", .help = "A .boru, .xopp, .inkml or .csv", .required = true},
               {"--page", "PAGES", "Which pages, such as 2, 3-7 or 1,4- (default all)"},
               {"--rescue", "", "Leave the damaged pages of a .boru file blank, and save the rest"}}),
          .examples = "A .boru file keeps all that Boru read. For the others, a warning says what they cannot hold.\n\n"
                      "Examples:\n"
                      "  boru convert lectures.xopp lectures.boru --brush fountain\n"
                      "  boru convert lectures.boru week2.xopp --page 3-7",
          .run = convert};
}

}  // namespace boru::cli
