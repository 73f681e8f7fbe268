#include "editor/editor.h"

#include <algorithm>

#include "boru/error.h"
#include "editor/input/keys.h"
#include "editor/pictures.h"
#include "editor/tools/handles.h"

namespace boru::editor {
namespace {

// A notebook opens with its page filling the width, but no larger than this on a wide screen.
constexpr double kMostOpeningZoom = 1.5;
constexpr int kMostCanvasPx = 16'384;

}  // namespace

Editor::Editor(Host& host, GLuint framebuffer) : host_(host), framebuffer_(framebuffer) {
  bench_.viewport.fit_width(kMostOpeningZoom);
}

void Editor::settle() {
  // Nothing may change the notebook under a stroke, or make it wait.
  if (toolbox_.action() == nullptr) {
    run_errands(page_commands_);
    run_errands(thumbnails_);
  }
  for (const PageId page : bench_.document.need(needed_pages())) host_.load_page(page);
  if (const Changes* batch = outbox().send()) host_.save(*batch);

  const bool waits = navigator_.is_moving() || (toolbox_.action() != nullptr && toolbox_.action()->is_waiting());
  if ((waits || (can_draw() && has_changed())) && !std::exchange(frame_requested_, true)) host_.request_frame();
  if (const State now = state(); std::exchange(told_state_, now) != now) host_.state_changed(now);
}

void Editor::run_errands(std::deque<Errand>& errands) {
  while (!errands.empty()) {
    const PageId page = errands.front().page;
    const bool exists = bench_.pages().find(page) != nullptr;
    if (exists && !bench_.document.is_ready(page) && !bench_.document.cache().has_failed(page)) return;
    const Errand errand = std::move(errands.front());
    errands.pop_front();
    if (exists && bench_.document.is_ready(page)) errand.run();
  }
}

std::vector<PageId> Editor::needed_pages() const {
  const PageList& pages = bench_.pages();
  std::vector<PageId> ids;
  if (bench_.selection()) ids.push_back(bench_.selection()->page);
  const auto shown = bench_.viewport.pages_near(bench_.viewport.canvas_px());
  for (const std::size_t index : shown) ids.push_back(pages[index].id);
  for (const std::deque<Errand>* errands : {&page_commands_, &thumbnails_}) {
    if (!errands->empty()) ids.push_back(errands->front().page);
  }
  // The neighbours come when all that is waited for has.
  const Document& document = bench_.document;
  const auto is_waited_for = [&](PageId id) { return !document.is_ready(id) && !document.cache().has_failed(id); };
  if (std::ranges::none_of(ids, is_waited_for)) {
    if (shown.back() + 1 < pages.size()) ids.push_back(pages[shown.back() + 1].id);
    if (shown.front() > 0) ids.push_back(pages[shown.front() - 1].id);
  }
  return ids;
}

void Editor::open(const PageChanges& pages, StrokeKey first_key, const std::optional<Place>& place) {
  interrupt();
  bench_.deselect();
  page_commands_.clear();
  thumbnails_.clear();
  bench_.document = Document(pages, first_key);
  if (display_) display_->forget_pages();

  Viewport& viewport = steer();
  viewport.lay_out(bench_.pages());
  viewport.go_to_page(0);
  viewport.fit_width(kMostOpeningZoom);
  if (place) viewport.go_to(*place);
}

void Editor::page_failed(PageId page) { bench_.document.load_failed(page); }

void Editor::set_read_only(bool read_only) {
  if (read_only) {
    interrupt();
    bench_.deselect();
  }
  bench_.read_only = read_only;
}

void Editor::resize(int width_device_px, int height_device_px, double pixel_ratio) {
  const auto [least_px, most_px] = std::minmax(width_device_px, height_device_px);
  if (least_px < 0 || most_px > kMostCanvasPx || !(pixel_ratio >= 0.1 && pixel_ratio <= 32)) {
    throw Error("the canvas's size is out of range");
  }
  bench_.viewport.resize(width_device_px, height_device_px, pixel_ratio);
}

bool Editor::can_draw() const {
  const Box canvas = bench_.viewport.canvas_px();
  return !context_lost_ && canvas.width() > 0 && canvas.height() > 0;
}

bool Editor::has_changed() const {
  return !display_ || bench_.needs_drawing || bench_.document.has_damage() ||
         bench_.viewport.revision() != drawn_view_revision_ || (display_->is_stretched() && !navigator_.is_zooming());
}

void Editor::frame(double time_ms) {
  frame_requested_ = false;
  navigator_.tick(time_ms);
  Action* action = toolbox_.action();
  if (action != nullptr) action->tick(time_ms);
  if (!can_draw() || !has_changed()) return;

  if (!display_) display_ = std::make_unique<Display>(framebuffer_);
  bench_.needs_drawing = false;
  drawn_view_revision_ = bench_.viewport.revision();
  display_->draw({.document = bench_.document,
                  .viewport = bench_.viewport,
                  .desk = bench_.settings.desk,
                  .damage = bench_.document.take_damage(),
                  .live_ink = action != nullptr ? action->live_ink() : std::nullopt,
                  .marks = toolbox_.marks(),
                  .zooming = navigator_.is_zooming()},
                 draw_counts_);
}

void Editor::lose_context() {
  context_lost_ = true;
  display_.reset();
}

void Editor::restore_context() {
  context_lost_ = false;
  display_.reset();
}

bool Editor::key(const KeyEvent& event) {
  // Space is left to the browser as well, which presses the focused button with it.
  if (event.key == " ") pointers_.set_space_held(event.down);
  return press_key(*this, event);
}

void Editor::interrupt() {
  pointers_.let_go();
  pointers_.set_space_held(false);
  toolbox_.end_hover();
}

void Editor::set_tool(Tool tool) {
  if (std::exchange(bench_.tool, tool) == tool) return;
  toolbox_.end_hover();
  if (toolbox_.is_dragging()) pointers_.let_go();
  if (tool != Tool::kLasso) bench_.deselect();
}

void Editor::set_brush(const Brush& brush) {
  validate(brush);
  bench_.brush = brush;
  toolbox_.end_hover();
}

void Editor::configure(const Settings& settings) {
  if (!(std::abs(settings.hand) <= 1)) throw Error("the pressure curve must be from -1 to 1");
  if (!(settings.eraser_diameter_px >= 1 && settings.eraser_diameter_px <= 1000)) {
    throw Error("the eraser's diameter must be from 1 to 1000 pixels");
  }
  bench_.settings = settings;
  bench_.needs_drawing = true;
}

Viewport& Editor::steer() {
  navigator_.stop();
  return bench_.viewport;
}

void Editor::set_zoom(double zoom) {
  if (std::isnan(zoom)) throw Error("the zoom is not a number");
  steer().zoom_about(bench_.viewport.clear_px().centre(), zoom);
}

void Editor::edit(const std::function<void(Workbench&)>& command) {
  if (bench_.read_only) return;
  pointers_.let_go();
  command(bench_);
}

void Editor::edit_page(std::size_t index, std::function<void(Workbench&, PageId)> command) {
  const PageId page = page_at(index);
  pointers_.let_go();
  page_commands_.push_back({page, [this, page, command = std::move(command)] {
                              if (!bench_.read_only) command(bench_, page);
                            }});
}

void Editor::request_thumbnail(PageId page, int width_px) {
  if (width_px < 1 || width_px > kMostPicturePx) throw Error("the thumbnail's width is out of range");
  thumbnails_.push_back({page, [this, page, width_px] {
                           const ListedPage& listed = *bench_.pages().find(page);
                           host_.thumbnail_ready(page, listed.revision,
                                                 thumbnail(listed.format(), bench_.document.ink(page), width_px));
                         }});
}

PageId Editor::page_at(std::size_t index) const {
  if (index >= bench_.pages().size()) throw Error("there is no such page");
  return bench_.pages()[index].id;
}

State Editor::state() const {
  const Document& document = bench_.document;
  State state{.tool = bench_.tool,
              .can_undo = document.can_undo() && !bench_.read_only,
              .can_redo = document.can_redo() && !bench_.read_only,
              .can_paste = !bench_.clipboard.empty() && !bench_.read_only,
              .pen_seen = bench_.settings.pen_seen,
              .busy = toolbox_.action() != nullptr,
              .saved = document.outbox().empty() && page_commands_.empty(),
              .zoom = bench_.viewport.zoom(),
              .page_index = bench_.viewport.current_page(),
              .page_count = document.pages().size(),
              .pages_revision = document.pages().revision()};
  if (bench_.selection() && !state.busy) {
    const Selection& selection = *bench_.selection();
    state.selection = {selection.keys.size(), document.pages().index_of(selection.page), Handles(bench_).bounds_px()};
  }
  return state;
}

}  // namespace boru::editor
