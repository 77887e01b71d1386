/* The files that users name. Errors give the cause and the remedy, but not the file's name. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* The path of a name that counts from a folder, and may have been written on Windows. */
char *lift_input_file_find(const char *name, const char *folder);

/* The absolute path, without links if the file exists. */
char *lift_input_file_resolve(const char *path);

/* A descriptor to read a regular file by, or -1. It never waits, as it would for a pipe. */
int lift_input_file_open(const char *path, size_t *size, GError **error);
FILE *lift_input_file_open_stream(const char *path, size_t *size, GError **error);

/* Up to so many bytes from a descriptor. */
GBytes *lift_input_file_read(int file, size_t size, GError **error);

/* Fails with errno. */
gboolean lift_input_file_fail(GError **error);

/* Whether two paths lead to one file. Either may be NULL. */
gboolean lift_input_file_is_same(const char *a, const char *b);

/* Fails, with its name, if an output would replace an input. That may be NULL. */
gboolean lift_input_file_protect(const char *input, const char *output, GError **error);

/* By its name alone, in either case. An extension has its dot. */
bool lift_input_file_ends_in(const char *path, const char *extension);
bool lift_input_file_is_yaml(const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)
