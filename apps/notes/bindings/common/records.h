#pragma once

#include "common/js.h"
#include "notebook/notebook.h"

// The Records of editor.d.ts: a notebook as the app stores it.
namespace boru::js {

/// `page` has no strokes.
val page_record(double id, double order, const Page& page);
val stroke_record(double page_id, double key, const Stroke& stroke);

/// A page with no size gets the one that fits its ink.
val to_records(Notebook notebook);

}  // namespace boru::js
