// Whole notebooks to PNG and PDF, whole process beside whole process.
#include <fmt/core.h>

#include <algorithm>

#include "bench.h"
#include "formats/limits.h"
#include "host/files.h"
#include "host/gzip.h"

namespace boru::bench {
namespace {

struct Export {
  std::string name;
  /// Writes into `output_folder(name)`.
  std::vector<std::string> command;
};

std::filesystem::path output_folder(const std::string& name) { return scratch_folder() / ("export-" + name); }

Export boru_export(const std::string& name, const std::string& notebook, const std::string& extension) {
  return {name, {BORU_COMMAND, "render", notebook, "-o", output_folder(name) / ("out" + extension)}};
}

Export xournal_export(const std::string& notebook, const std::string& extension) {
  const std::string output = output_folder("xournalpp") / ("out" + extension);
  if (extension == ".pdf") return {"xournalpp", {"xournalpp", notebook, "--create-pdf=" + output}};
  return {"xournalpp", {"xournalpp", notebook, "--create-img=" + output, "--export-png-dpi=144"}};
}

std::vector<Result> race_exports(const std::vector<Export>& exports, int rounds) {
  std::vector<Contender> contenders;
  std::map<std::string, double> peak_mb;
  for (const Export& each : exports) {
    create_directory(output_folder(each.name));
    contenders.push_back(
        {each.name, [&] { peak_mb[each.name] = std::max(peak_mb[each.name], run_program(each.command).peak_mb); }});
  }
  std::vector<Result> results = race(contenders, rounds);
  for (Result& result : results) {
    result.figures["peak_mb"] = std::round(peak_mb[result.contender]);
    for (const auto& file : std::filesystem::directory_iterator(output_folder(result.contender))) {
      result.figures["files"] += 1;
      result.figures["bytes"] += static_cast<double>(file.file_size());
    }
    remove_all(output_folder(result.contender));
  }
  return results;
}

std::filesystem::path with_ten_times_the_pages(const std::filesystem::path& notebook) {
  const std::string xml = gunzip(read_file(notebook), kMaxUnpackedBytes);
  const std::size_t first_page = xml.find("<page ");
  const std::size_t end = xml.rfind("</xournal>");
  std::string longer = xml.substr(0, first_page);
  for (int copy = 0; copy < 10; ++copy) longer.append(xml, first_page, end - first_page);
  std::filesystem::path path = scratch_folder() / "longer.xopp";
  write_file(path, gzip(longer + xml.substr(end)));
  return path;
}

}  // namespace

void export_suite(const Report& report) {
  for (const std::string name : {"topology-whiteboard.xopp", "cs-notes-highlighter.xopp"}) {
    const std::optional<std::filesystem::path> notebook = sample_file("xopp/" + name);
    if (!notebook) continue;
    const std::filesystem::path longer = with_ten_times_the_pages(*notebook);
    for (const std::string extension : {".png", ".pdf"}) {
      Export one_thread = boru_export("boru-one-thread", *notebook, extension);
      one_thread.command.emplace_back("--threads=1");
      report({fmt::format("{} to {}", name, extension), extension == ".png" ? 2.0 : 0.0,
              race_exports({boru_export("boru", *notebook, extension), one_thread, xournal_export(*notebook, extension),
                            boru_export("boru-ten-times-the-pages", longer, extension)},
                           3)});
    }
  }
}

}  // namespace boru::bench
