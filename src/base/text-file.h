/* Text files as editors really save them. */
#pragma once

#include <glib.h>

#define LIFT_BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The name of the UTF-16 that a text starts in, or NULL. */
const char *lift_text_find_wide_encoding(const char *bytes, size_t size);

/* Reads a regular file into UTF-8 with Unix line ends and no byte-order mark. It may be UTF-8,
 * UTF-16 or Windows-1252. The error gives the cause and the remedy, but not the file's name. */
char *lift_text_file_read(const char *path, size_t most_bytes, GError **error);

/* Replaces a file by a text, whole or not at all. It gets the line ends, the byte-order mark and
 * the UTF-16 of the file at `model`, if there is one. The error names the file. */
gboolean lift_text_file_write(const char *path, const char *text, const char *model,
                              GError **error);

/* Reads bytes in memory as lift_text_file_read() does. */
char *lift_text_decode(const char *bytes, size_t size, GError **error);
