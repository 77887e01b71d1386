/* What `liftscope info` says of a log. */
#pragma once

#include "cli/options.h"

gboolean lift_log_info_print(const LiftOptions *options, gboolean as_json, GError **error);
