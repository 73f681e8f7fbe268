#pragma once

#include <string>
#include <vector>

#include "notebook/notebook.h"

namespace boru {

struct CorpusPage {
  std::string name;
  Page page;
};

/// Synthetic pages of the shapes that break renderers, written with `brush`.
std::vector<CorpusPage> synthetic_corpus(const Brush& brush);

}  // namespace boru
