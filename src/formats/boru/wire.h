#pragma once

#include <bit>
#include <cstdint>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>
#include <string_view>

#include "boru/color.h"
#include "boru/error.h"

// What the records of the format share, on top of Protocol Buffers' wire format.
namespace boru::wire {

using Reader = protozero::pbf_reader;
using Writer = protozero::pbf_writer;
using Field = protozero::pbf_tag_type;

/// Every record starts with this field.
inline constexpr Field kVersion = 1;

// Case labels for `Reader::tag_and_type`, so that a field is never read as a type that it does not have.
constexpr std::uint32_t varint(Field field) { return tag_and_type(field, protozero::pbf_wire_type::varint); }
constexpr std::uint32_t fixed32(Field field) { return tag_and_type(field, protozero::pbf_wire_type::fixed32); }
constexpr std::uint32_t fixed64(Field field) { return tag_and_type(field, protozero::pbf_wire_type::fixed64); }
constexpr std::uint32_t sized(Field field) { return tag_and_type(field, protozero::pbf_wire_type::length_delimited); }

inline std::string_view get_bytes(Reader& reader) {
  const protozero::data_view view = reader.get_view();
  return {view.data(), view.size()};
}

/// Red, green, blue and alpha, in that order in the bytes.
inline void add_color(Writer& writer, Field field, Color color) {
  static_assert(std::endian::native == std::endian::little);
  writer.add_fixed32(field, std::bit_cast<std::uint32_t>(color));
}
inline Color get_color(Reader& reader) { return std::bit_cast<Color>(reader.get_fixed32()); }

template <class Enum>
Enum get_enum(Reader& reader, Enum last, const char* what) {
  const std::uint64_t value = reader.get_uint64();
  if (value > static_cast<std::uint64_t>(last)) throw Error(std::string(what) + " is unknown");
  return static_cast<Enum>(value);
}

/// Reads a record's first field. Throws unless it is a version that this release knows.
void require_known_version(Reader& reader);

/// Gives `read` the fields of a record that follow its version.
template <class Read>
auto read_record(std::string_view bytes, const Read& read) {
  try {
    Reader reader(bytes.data(), bytes.size());
    require_known_version(reader);
    return read(reader);
  } catch (const protozero::exception&) {
    throw Error("a record is cut short or malformed");
  }
}

}  // namespace boru::wire
