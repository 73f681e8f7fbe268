#pragma once

#include <emscripten/val.h>

#include <exception>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>

// What every module needs to pass values to and from JavaScript.
namespace boru::js {

using emscripten::val;

/// The contents of a Uint8Array.
std::string bytes_from(const val& array);
/// A Uint8Array with its own copy of `bytes`.
val to_js(std::string_view bytes);

struct Field {
  template <class Value>
  Field(const char* field_name, Value&& field_value) : name(field_name), value(std::forward<Value>(field_value)) {}

  const char* name;
  val value;
};

/// object({{"width", 3}, {"title", title}})
val object(std::initializer_list<Field> fields);

template <class Range, class Convert>
val array(const Range& items, Convert convert) {
  val result = val::array();
  for (const auto& item : items) result.call<void>("push", convert(item));
  return result;
}

/// The place of the string `name` in `names`. Throws Error if it is not there.
std::size_t index_of(const val& name, std::span<const char* const> names);

[[noreturn]] void throw_error(const std::string& message);

/// Runs `action`, and turns a C++ exception into a JavaScript Error with the same message.
template <class Action>
decltype(auto) with_js_errors(Action action) {
  std::string message;
  try {
    return action();
  } catch (const std::exception& error) {
    message = error.what();
  }
  throw_error(message);
}

template <auto Function, class Result, class... Arguments>
constexpr auto guard(Result (*)(Arguments...)) {
  return +[](Arguments... arguments) -> Result {
    return with_js_errors([&] { return Function(std::forward<Arguments>(arguments)...); });
  };
}

/// emscripten::function("name", guarded<&name>) binds a function so that its errors reach JavaScript.
template <auto Function>
inline constexpr auto guarded = guard<Function>(Function);  // NOLINT(readability-identifier-naming): used as a function

}  // namespace boru::js
