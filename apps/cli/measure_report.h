#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ink/brush.h"
#include "measure/verdict.h"

namespace boru::cli {

/// One HTML page that needs no other file. The picture goes in as pixels alone, without its file's metadata.
std::string measure_report(std::string_view title, const measure::Picture& picture, const measure::Evidence& evidence,
                           const measure::Verdict& verdict, const std::optional<Brush>& brush);

}  // namespace boru::cli
