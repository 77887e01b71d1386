/* What all executables do at their start and end. */
#pragma once

#include <glib.h>

/* Takes up the user's language. Numbers keep the C locale: PLplot switches it process-wide while it
 * draws, which is harmless to other threads only if there is nothing to switch. */
void lift_program_start(void);

/* Writes each line of a text, if there is one, to standard error, after the program's name and a
 * label or NULL. */
void lift_program_say(const char *label, const char *text);

/* Reports an error, if there is one, or a failure to write standard output. Returns the status. */
int lift_program_finish(const GError *error);

/* Replaces this process by another of our executables. It returns only if that fails. */
gboolean lift_program_become(const char *name, char **arguments, GError **error);

/* The last message in what another of them wrote to standard error; NULL if there is none. */
char *lift_program_dup_last_words(GBytes *output);
