#include "common/js.h"

#include <cstdint>

#include "boru/error.h"

namespace boru::js {
namespace {

val view_of(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace

std::string bytes_from(const val& array) {
  std::string bytes(array["length"].as<std::size_t>(), '\0');
  view_of(bytes).call<void>("set", array);
  return bytes;
}

val to_js(std::string_view bytes) { return view_of(bytes).call<val>("slice"); }

val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const Field& field : fields) result.set(field.name, field.value);
  return result;
}

std::size_t index_of(const val& name, std::span<const char* const> names) {
  const auto text = name.as<std::string>();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (text == names[i]) return i;
  }
  throw Error("\"" + text + "\" is not one of the choices");
}

void throw_error(const std::string& message) { val::global("Error").new_(message).throw_(); }

}  // namespace boru::js
