#include "formats/xml/document.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <rapidxml/rapidxml.hpp>

#include "formats/text.h"
#include "formats/xml/size_check.h"

namespace boru::xml {
namespace {

std::string_view local_name(const rapidxml::xml_base<char>& part) {
  const std::string_view name(part.name(), part.name_size());
  return name.substr(name.find(':') + 1);
}

std::string_view value_of(const rapidxml::xml_base<char>& part) { return {part.value(), part.value_size()}; }

}  // namespace

std::string_view Element::name() const { return local_name(*node_); }

std::string_view Element::attribute(std::string_view name) const {
  for (const auto* each = node_->first_attribute(); each != nullptr; each = each->next_attribute()) {
    if (local_name(*each) == name) return trimmed(value_of(*each));
  }
  return {};
}

std::optional<double> Element::number(std::string_view name) const {
  std::string text(attribute(name));
  if (text.empty()) return std::nullopt;
  // Programs that print numbers in the user's locale write a decimal comma.
  std::ranges::replace(text, ',', '.');
  const std::optional<double> value = to_number(text);
  if (value && std::isfinite(*value)) return value;
  throw Error(fmt::format("{} is {}, which is not a finite number", name, in_quotes(attribute(name))));
}

std::string Element::text() const {
  std::string all;
  for (const auto* each = node_->first_node(); each != nullptr; each = each->next_sibling()) {
    if (each->type() != rapidxml::node_element) all += value_of(*each);
  }
  return all;
}

std::vector<Element> Element::children() const {
  std::vector<Element> all;
  for (const auto* each = node_->first_node(); each != nullptr; each = each->next_sibling()) {
    if (each->type() == rapidxml::node_element) all.emplace_back(each);
  }
  return all;
}

std::optional<Element> Element::child(std::string_view name) const {
  for (const auto* each = node_->first_node(); each != nullptr; each = each->next_sibling()) {
    if (local_name(*each) == name) return Element(each);
  }
  return std::nullopt;
}

Document::Document(std::string text) : text_(std::move(text)), tree_(std::make_unique<rapidxml::xml_document<>>()) {
  require_within_limits(text_);
  try {
    tree_->parse<rapidxml::parse_no_string_terminators | rapidxml::parse_validate_closing_tags>(text_.data());
  } catch (const rapidxml::parse_error& error) {
    const char* place = error.where<char>();
    const bool cut_short = *place == '\0' || !trimmed(text_).ends_with('>');
    throw Error(fmt::format("line {}: the XML is {}", line_at(place),
                            cut_short ? "cut short" : fmt::format("malformed: {}", error.what())));
  }
  const std::size_t roots = Element(tree_.get()).children().size();
  if (roots != 1) throw Error(fmt::format("the XML has {} root elements, but must have one", roots));
}

Document::~Document() = default;

Element Document::root() const { return Element(tree_.get()).children().front(); }

void Document::fail(Element element, std::string_view cause) const {
  throw Error(fmt::format("line {}: {}", line_at(element.node_->name()), cause));
}

std::size_t Document::line_at(const char* place) const {
  return 1 + static_cast<std::size_t>(std::count(text_.data(), place, '\n'));
}

}  // namespace boru::xml
