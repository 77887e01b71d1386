/* Work off the main thread that the application waits for, even if its window closes. */
#pragma once

#include <glib.h>

typedef void (*LiftWorkFunc)(void *data, GError **error);

/* On the main thread. The owner is NULL if it has gone meanwhile. */
typedef void (*LiftEndFunc)(void *owner, void *data, const GError *error);

/* The owner is an object. */
void lift_task_start(void *owner, LiftWorkFunc work, LiftEndFunc end, void *data);
