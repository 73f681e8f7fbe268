// All of Boru's public API.
#pragma once

#include "boru/error.h"
#include "boru/ink_stroke.h"
#include "boru/render.h"
