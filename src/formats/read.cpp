#include "formats/read.h"

#include "formats/csv/read_csv.h"
#include "formats/text.h"
#include "ink/error.h"

namespace boru {

Imported read_notebook(std::string_view bytes) { return consume_notebook(std::string(bytes)); }

Imported consume_notebook(std::string bytes) {
  const std::string text = decoded(std::move(bytes));
  if (trimmed(text).empty()) throw Error("the file is empty");
  return read_csv(text);
}

}  // namespace boru
