#pragma once
#include "boru/error.h"
