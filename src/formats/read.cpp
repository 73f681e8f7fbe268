#include "formats/read.h"

#include <fmt/core.h>

#include <algorithm>

#include "formats/csv/read_csv.h"
#include "formats/inkml/read_inkml.h"
#include "formats/limits.h"
#include "formats/pencilkit/read_pencilkit.h"
#include "formats/text.h"
#include "formats/xournal/read_xournal.h"

namespace boru {
namespace {

/// Files that people may well hope to open.
void refuse_known_strangers(std::string_view bytes) {
  if (bytes.starts_with("%PDF-")) throw Error("this is a PDF, which Boru cannot open or annotate yet");
  if (bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF")) {
    throw Error("this is a picture, which holds no strokes; Boru can only measure the pen in it");
  }
}

Imported read_xml(std::string text) {
  const xml::Document document(std::move(text));
  if (is_xournal(document)) return read_xournal(document);
  if (const std::optional<xml::Element> ink = find_inkml(document)) return read_inkml(document, *ink);
  throw Error(fmt::format("this XML is neither InkML nor Xournal; its root is {}", in_quotes(document.root().name())));
}

}  // namespace

Imported read_notebook(std::string bytes) {
  if (is_pencilkit(bytes)) return read_pencilkit(bytes);
  refuse_known_strangers(bytes);
  std::string text = decoded(std::move(bytes));
  if (trimmed(text).empty()) throw Error("the file is empty");
  return trimmed(text).starts_with('<') ? read_xml(std::move(text)) : read_csv(text);
}

std::string notebook_inside(const Archive& archive) {
  const std::string xournal_entry = "content.xml";
  if (std::ranges::count(archive.names, xournal_entry) > 0) return archive.read(xournal_entry, kMaxUnpackedBytes);
  const auto office_ink = std::ranges::find_if(
      archive.names, [](const std::string& name) { return name.find("/ink/ink") != std::string::npos; });
  if (office_ink == archive.names.end())
    throw Error("this ZIP archive is neither a .boru file nor a Xournal++ notebook");
  throw Error(fmt::format("this is an Office document; unzip it and open its ink, such as {}", in_quotes(*office_ink)));
}

}  // namespace boru
