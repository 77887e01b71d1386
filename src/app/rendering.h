/* Films a window's flight frame by frame, in simulated time. Nothing in a frame depends on the wall
 * clock, the screen or the user's settings of Liftscope. */
#pragma once

#include "app/application.h"
#include "cli/render-options.h"
#include "log/log.h"

/* Fails for options that do not go together. */
gboolean lift_rendering_check(const LiftRenderOptions *options, const LiftScenario *scenario,
                              GError **error);

/* Returns when the video is complete, has failed or was cancelled. It reports on the terminal, and
 * changes GTK's settings for the whole process. */
gboolean lift_rendering_run(LiftApplication *application, const LiftRenderOptions *options,
                            LiftScenario *scenario, LiftLog *log, GError **error);
