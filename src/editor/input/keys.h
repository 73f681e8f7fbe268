#pragma once

#include "editor/input/events.h"

namespace boru::editor {

class Editor;

/// Does what the key asks. Returns whether it is one of the editor's.
bool press_key(Editor& editor, const KeyEvent& event);

}  // namespace boru::editor
