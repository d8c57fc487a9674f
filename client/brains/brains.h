// Where release 0.1.0 kept make_brain(). Code that was written against it includes this.
#pragma once

#include "shared/brains/brains.h"  // IWYU pragma: export
