/* An MP4 file grows in fragments, so that it always plays. Editors and slide programs expect the
 * ordinary form, with its index first. */
#pragma once

#include "base/output.h"

/* Copies so many packets from a file of fragments into that form. Does not commit the output. */
gboolean lift_mp4_write_indexed(const char *fragments, gint64 packet_count, LiftOutput *output,
                                GError **error);
