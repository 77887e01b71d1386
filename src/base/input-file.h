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

/* Up to so many bytes from a descriptor. */
GBytes *lift_input_file_read(int file, size_t size, GError **error);

/* Fails with errno. */
gboolean lift_input_file_fail(GError **error);

/* Whether two paths lead to one file. Either may be NULL. */
gboolean lift_input_file_is_same(const char *a, const char *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* By its name alone. */
bool lift_input_file_is_yaml(const char *path);
