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

Exported write_boru(const Manifest& manifest, const PageSource& page_at) {
  return {pack_zip(boru_entries(manifest, page_at))};
}

Exported write_xopp(const Notebook& notebook) {
  Exported exported = write_xournal(notebook);
  exported.bytes = gzip(exported.bytes);
  return exported;
}

template <Exported (*Write)(const Notebook&)>
Exported at_once(const Manifest& manifest, const PageSource& page_at) {
  return Write(whole_notebook(manifest, page_at));
}

struct Writer {
  std::string_view extension;
  Exported (*write)(const Manifest&, const PageSource&);
};

const Writer& writer_for(const std::string& output) {
  static constexpr std::array<Writer, 4> kWriters{{{".boru", write_boru},
                                                   {".xopp", at_once<write_xopp>},
                                                   {".inkml", at_once<write_inkml>},
                                                   {".csv", at_once<write_csv>}}};
  const auto found = std::ranges::find(kWriters, extension_of(output), &Writer::extension);
  if (found != kWriters.end()) return *found;
  throw Error(output + ": the name must end in .boru, .xopp, .inkml or .csv; \"boru render\" makes PNG, SVG and PDF");
}

/// What loses a part of the input may not replace its only copy.
void refuse_lossy_overwrite(const NotebookFile& file, const Arguments& arguments) {
  const std::string& output = arguments.text("OUT");
  const bool keeps_all = file.format() == "boru" && extension_of(output) == ".boru" && !arguments.has("--page") &&
                         !arguments.has("--rescue");
  std::error_code missing;
  if (keeps_all || !std::filesystem::equivalent(arguments.text("IN"), output, missing)) return;
  throw Error(output + ": this is the input; choose another name");
}

ExitStatus convert(const Arguments& arguments) {
  const std::string& input = arguments.text("IN");
  const std::string& output = arguments.text("OUT");
  const Writer& writer = writer_for(output);
  const PenOptions pen(arguments);
  NotebookFile file(input, arguments.has("--rescue") ? OnDamage::kRescue : OnDamage::kRefuse);
  refuse_lossy_overwrite(file, arguments);
  const std::vector<std::size_t> pages = naming("--page", [&] {
    return parse_pages(arguments.has("--page") ? arguments.text("--page") : "1-", file.page_count());
  });
  const auto page_at = [&](std::size_t index) {
    Page page = file.page(pages[index]);
    pen.apply(page);
    return page;
  };

  const Exported exported = naming(input, [&] { return writer.write({file.title(), pages.size()}, page_at); });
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
          .examples =
              "A .boru file keeps all that Boru read. For the others, a warning says what they cannot hold.\n\n"
              "Examples:\n"
              "  boru convert lectures.xopp lectures.boru --brush fountain\n"
              "  boru convert lectures.boru week2.xopp --page 3-7",
          .run = convert};
}

}  // namespace boru::cli
