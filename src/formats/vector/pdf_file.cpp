#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include "formats/text.h"
#include "formats/vector/pdf.h"
#include "formats/vector/shape.h"

namespace boru {
namespace {

// The numbers of the objects. Each page has two: itself, then its content.
constexpr std::size_t kCatalog = 1, kPageTree = 2, kInfo = 3, kFirstPage = 4;

/// Numbers objects from 1 as they are added, and ends with the table of where they are.
class ObjectFile {
 public:
  void add(std::string_view body) {
    table_ += fmt::format("{:010} 00000 n \n", bytes_.size());
    bytes_ += fmt::format("{} 0 obj\n{}\nendobj\n", ++count_, body);
  }

  std::string finish() && {
    bytes_ += fmt::format(
        "xref\n0 {0}\n0000000000 65535 f \n{1}trailer\n<</Size {0}/Root {2} 0 R/Info {3} 0 "
        "R>>\nstartxref\n{4}\n%%EOF\n",
        count_ + 1, table_, kCatalog, kInfo, bytes_.size());
    return std::move(bytes_);
  }

 private:
  // The comment of high bytes tells mail programs that the file is binary.
  std::string bytes_ = "%PDF-1.6\n%\xE2\xE3\xCF\xD3\n";
  std::string table_;
  std::size_t count_ = 0;
};

/// UTF-16 in hexadecimal, in which no character means anything to PDF.
std::string as_pdf_text(std::string_view text) {
  std::string hex = "<FEFF";
  for (const char16_t unit : utf8::utf8to16(valid_utf8(text))) hex += fmt::format("{:04X}", static_cast<int>(unit));
  return hex + ">";
}

std::string page_object(const PdfPage& page, std::size_t content_number) {
  std::string opacities;
  for (const int alpha : page.alphas) opacities += fmt::format("/A{}<</ca {}>>", alpha, short_number(alpha / 255.0));
  return fmt::format("<</Type/Page/Parent {} 0 R/MediaBox[0 0 {} {}]{}/Resources<</ExtGState<<{}>>>>/Contents {} 0 R>>",
                     kPageTree, short_number(page.width), short_number(page.height),
                     page.pt_per_unit == 1 ? "" : fmt::format("/UserUnit {}", page.pt_per_unit), opacities,
                     content_number);
}

}  // namespace

std::string write_pdf(std::span<const PdfPage> pages, std::string_view title) {
  std::string kids;
  for (std::size_t i = 0; i < pages.size(); ++i) kids += fmt::format("{} 0 R\n", kFirstPage + 2 * i);

  ObjectFile file;
  file.add(fmt::format("<</Type/Catalog/Pages {} 0 R>>", kPageTree));
  file.add(fmt::format("<</Type/Pages/Count {}/Kids[\n{}]>>", pages.size(), kids));
  file.add(fmt::format("<</Producer(Boru){}>>", title.empty() ? "" : "/Title" + as_pdf_text(title)));
  for (std::size_t i = 0; i < pages.size(); ++i) {
    const std::string& content = pages[i].deflated_content;
    file.add(page_object(pages[i], kFirstPage + 2 * i + 1));
    file.add(fmt::format("<</Filter/FlateDecode/Length {}>>\nstream\n{}\nendstream", content.size(), content));
  }
  return std::move(file).finish();
}

}  // namespace boru
