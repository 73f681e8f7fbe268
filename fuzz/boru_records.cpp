// The records and entries of the .boru file. Whatever is accepted must be storable again, unchanged.
#include <cstdint>
#include <cstdlib>

#include "formats/boru/boru_file.h"
#include "formats/boru/codec.h"

namespace {

template <class Decode, class Encode>
void check_round_trip(std::string_view bytes, Decode decode, Encode encode) {
  decltype(decode(bytes)) value;
  try {
    value = decode(bytes);
  } catch (const boru::Error&) {
    return;
  }
  if (decode(encode(value)) != value) std::abort();
}

/// The bytes serve as the manifest, as the name of the one other entry, and as that entry.
void rescue(std::string_view bytes) {
  const boru::Archive archive{
      {std::string(boru::kManifestEntry), std::string(bytes)},
      [&](const std::string& /*name*/, std::size_t /*most_bytes*/) { return std::string(bytes); }};
  try {
    boru::BoruReader reader(archive, boru::OnDamage::kRescue);
    reader.page(reader.page_count() - 1);
  } catch (const boru::Error&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {  // NOLINT(readability-identifier-naming)
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  check_round_trip(bytes, boru::decode_stroke, boru::encode_stroke);
  check_round_trip(bytes, boru::decode_page, boru::encode_page);
  rescue(bytes);
  return 0;
}
