#include "shared/world/brush_set.h"
