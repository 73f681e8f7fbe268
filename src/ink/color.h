#pragma once
#include "boru/color.h"
