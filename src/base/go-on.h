/* How long work hears that it is no longer wanted. */
#pragma once

#include <stdbool.h>

/* Asked now and then with the share that is done; false stops the work. */
typedef bool (*LiftGoOnFunc)(double share, void *data);
