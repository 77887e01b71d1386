/* Flies a run on, and records every signal at every step. That takes half as long again as flying
 * alone, so two threads can share it. A scout flies ahead without recording, while a copy of its
 * flight follows and records. Once its lead is enough for both to finish together, the scout
 * records the rest. They pass each other nothing but two ticks. */
#pragma once

#include "live/run.h"

/* The run's history reaches to the flight's tick, and its reel gets the keyframes. It stops at the
 * last tick, at the flight's end or at a breakdown. Returns false if `go_on`, which may be NULL and
 * may be called on another thread, stopped it. The result is the same with any number of threads.
 */
bool lift_relay_fly(LiftRun *run, LiftFlight *flight, gint64 last, int threads, LiftGoOnFunc go_on,
                    void *data);
