/* An output file that replaces its predecessor only once it is whole. It grows as NAME.partial.EXT,
 * which a failure leaves behind. Devices and pipes are written directly. One thread at a time. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct LiftOutput LiftOutput;

/* Fails at once if the path cannot be written. A NULL path means standard output. */
LiftOutput *lift_output_new(const char *path, GError **error);

/* The stream to write to; the output closes it. */
FILE *lift_output_get_stream(LiftOutput *output);

/* Where the data is until it is committed, or NULL if it goes straight to its place. */
const char *lift_output_get_partial_path(const LiftOutput *output);

/* Whether a partial file is known to belong to no output any more, in any process. */
gboolean lift_output_is_abandoned(const char *partial_path);

/* Fails if any write so far has failed. */
gboolean lift_output_check(LiftOutput *output, GError **error);

/* Puts the data on disk and the file in its place. Nothing may be written afterwards. */
gboolean lift_output_commit(LiftOutput *output, GError **error);

/* Adds to an error's message where the unfinished data is, if there is any. */
void lift_output_name_remains(LiftOutput *output, GError **error);

/* Commits it if the work went well. Any failure, also that of the work, then names the remains. */
gboolean lift_output_finish(LiftOutput *output, gboolean is_whole, GError **error);

/* Removes the partial file. */
void lift_output_discard(LiftOutput *output);

/* An uncommitted partial file stays, unless it is empty. */
void lift_output_free(LiftOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftOutput, lift_output_free)
