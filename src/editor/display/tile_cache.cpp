#include "editor/display/tile_cache.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace boru::editor {
namespace {

// Ink shades pixels up to half a pixel beyond its bounds.
constexpr double kFringePx = 1;

Color opaque_paper(const PageFormat& format) {
  Color color = format.paper.color;
  color.alpha = 255;
  return color;
}

}  // namespace

void TileCache::reset(double px_per_pt) {
  px_per_pt_ = px_per_pt;
  for (auto& [id, page] : pages_) {
    for (auto& [place, tile] : page.tiles) release(tile);
  }
  pages_.clear();
}

View TileCache::view_of(const Tile& tile) const {
  return {tile.area_px.corner() / px_per_pt_, px_per_pt_, kTilePx, kTilePx};
}

void TileCache::repair(const Document& document, const Damage& damage) {
  const auto page = pages_.find(damage.page);
  if (page == pages_.end()) return;
  const PageInk* ink = document.ink(damage.page);
  const InkedStroke* added = ink != nullptr && damage.added ? ink->find(*damage.added) : nullptr;
  const Box area_px = mapped(damage.area_pt, {{px_per_pt_, 0}}).grown(kFringePx);

  for (auto& [place, tile] : page->second.tiles) {
    if (tile.stale || !tile.area_px.touches(area_px)) continue;
    if (added == nullptr) {
      tile.stale = true;
    } else if (added->ink.role == Role::kHighlight) {
      paint(tile.lower, opaque_paper(page->second.format), std::array{&added->ink}, tile);
    } else {
      paint(tile.upper, kTransparent, std::array{&added->ink}, tile);
    }
  }
}

std::vector<const Tile*> TileCache::tiles(const Document& document, const ListedPage& page, const Box& area_px) {
  const auto [found, is_new] = pages_.try_emplace(page.id);
  PageTiles& cached = found->second;
  if (is_new || cached.format != page.format()) {
    cached.format = page.format();
    cached.ruling = ruling_ink(cached.format.paper, cached.format.area_pt());
    for (auto& [place, tile] : cached.tiles) tile.stale = true;
  }

  std::vector<const Tile*> under;
  const auto first = [](double px) { return static_cast<int>(px / kTilePx); };
  for (int row = first(area_px.top); row * kTilePx < area_px.bottom; ++row) {
    for (int column = first(area_px.left); column * kTilePx < area_px.right; ++column) {
      Tile& tile = cached.tiles[{row, column}];
      tile.area_px = Box::at(Point{1.0 * column, 1.0 * row} * kTilePx, kTilePx, kTilePx);
      tile.last_used = ++clock_;
      if (tile.stale) draw(tile, cached, document.ink(page.id));
      under.push_back(&tile);
    }
  }
  return under;
}

void TileCache::draw(Tile& tile, const PageTiles& page, const PageInk* ink) {
  Layers layers;
  if (ink != nullptr) layers = ink->layers(view_of(tile).area_pt().grown(kFringePx / px_per_pt_));
  for (const Ink& lines : page.ruling | std::views::reverse) layers.lower.insert(layers.lower.begin(), &lines);

  release(tile);
  paint(tile.lower, opaque_paper(page.format), layers.lower, tile);
  paint(tile.upper, kTransparent, layers.upper, tile);
  tile.stale = false;
  ++tiles_drawn_;
}

void TileCache::paint(std::optional<gl::Target>& layer, Color ground, std::span<const Ink* const> inks,
                      const Tile& tile) {
  if (inks.empty()) return;
  if (!layer) {
    if (spares_.empty()) spares_.emplace_back(kTilePx, kTilePx, GL_RGBA8);
    layer = std::move(spares_.back());
    spares_.pop_back();
    gpu::InkPainter::clear(*layer, ground);
  }
  painter_.paint(inks, ground, view_of(tile), *layer);
}

void TileCache::release(Tile& tile) {
  for (std::optional<gl::Target>* layer : {&tile.lower, &tile.upper}) {
    if (*layer) spares_.push_back(*std::exchange(*layer, std::nullopt));
  }
}

void TileCache::trim(std::size_t most_tiles) {
  if (size() > most_tiles) {
    std::vector<std::uint64_t> uses;
    for (const auto& [id, page] : pages_) {
      for (const auto& [place, tile] : page.tiles) uses.push_back(tile.last_used);
    }
    std::ranges::sort(uses);
    const std::uint64_t newest_dropped = uses[uses.size() - most_tiles - 1];
    for (auto& [id, page] : pages_) {
      for (auto& [place, tile] : page.tiles) {
        if (tile.last_used <= newest_dropped) release(tile);
      }
      std::erase_if(page.tiles, [&](const auto& entry) { return entry.second.last_used <= newest_dropped; });
    }
    std::erase_if(pages_, [](const auto& entry) { return entry.second.tiles.empty(); });
  }
  spares_.resize(std::min(spares_.size(), most_tiles / 2));
}

std::size_t TileCache::size() const {
  std::size_t count = 0;
  for (const auto& [id, page] : pages_) count += page.tiles.size();
  return count;
}

}  // namespace boru::editor
