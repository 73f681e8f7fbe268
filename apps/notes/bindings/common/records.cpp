#include "common/records.h"

#include <map>

#include "formats/boru/codec.h"
#include "notebook/page_format.h"

namespace boru::js {

val page_record(double id, double order, const Page& page) {
  return object({{"id", id}, {"order", order}, {"bytes", to_js(encode_page(page))}});
}

val stroke_record(double page_id, double key, const Stroke& stroke) {
  return object({{"page", page_id}, {"key", key}, {"bytes", to_js(encode_stroke(stroke))}});
}

val to_records(Notebook notebook) {
  const val pages = val::array();
  const val strokes = val::array();
  double id = 0;
  for (Page& page : notebook.pages) {
    ++id;
    fix_size(page);
    double key = 0;
    for (const Stroke& stroke : std::exchange(page.strokes, {})) {
      strokes.call<void>("push", stroke_record(id, ++key, stroke));
    }
    pages.call<void>("push", page_record(id, id, page));
  }
  return object({{"pages", pages}, {"strokes", strokes}});
}

Notebook notebook_from(const val& records) {
  std::map<double, std::map<double, val>> strokes_by_page;
  for (const val& record : records["strokes"]) {
    strokes_by_page[record["page"].as<double>()][record["key"].as<double>()] = record["bytes"];
  }
  std::multimap<double, val> pages_by_order;
  for (const val& record : records["pages"]) pages_by_order.emplace(record["order"].as<double>(), record);

  Notebook notebook;
  for (const auto& [order, record] : pages_by_order) {
    Page& page = notebook.pages.emplace_back(decode_page(bytes_from(record["bytes"])));
    for (const auto& [key, bytes] : strokes_by_page[record["id"].as<double>()]) {
      page.strokes.push_back(decode_stroke(bytes_from(bytes)));
    }
  }
  return notebook;
}

}  // namespace boru::js
