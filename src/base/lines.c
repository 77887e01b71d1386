#include "base/lines.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/text-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  CHUNK_SIZE = 1 << 16,
  LONGEST_LINE = 256 << 20,
};

struct LiftLines {
  FILE *stream;
  const char *encoding; /* NULL unless it is UTF-16 */
  char chunk[CHUNK_SIZE];
  size_t carried; /* bytes of a character that the last chunk cut */
  GString *text;  /* read, and from `start` on not yet given out */
  size_t start;
  char last_end;
  int number;
  bool has_begun, was_unended, forgives_zeros;
};

LiftLines *lift_lines_new(FILE *stream) {
  LiftLines *lines = g_new0(LiftLines, 1);
  lines->stream = stream;
  lines->text = g_string_new(NULL);
  return lines;
}

void lift_lines_free(LiftLines *lines) {
  g_string_free(lines->text, TRUE);
  g_free(lines);
}

void lift_lines_forgive_zeros(LiftLines *lines) {
  lines->forgives_zeros = true;
}

int lift_lines_get_number(const LiftLines *lines) {
  return lines->number;
}

bool lift_lines_was_unended(const LiftLines *lines) {
  return lines->was_unended;
}

/* Returns false at the end of the file too. */
static bool read_chunk(LiftLines *lines, GError **error) {
  size_t size = fread(lines->chunk + lines->carried, 1, CHUNK_SIZE - lines->carried, lines->stream);
  if (size == 0)
    return ferror(lines->stream) && lift_input_file_fail(error);
  size += lines->carried;
  if (!lines->has_begun)
    lines->encoding = lift_text_find_wide_encoding(lines->chunk, size);

  size_t used = size;
  size_t length = size;
  g_autofree char *narrow = lines->encoding ? g_convert(lines->chunk, (gssize)size, "UTF-8",
                                                        lines->encoding, &used, &length, NULL)
                                            : NULL;
  char *bytes = lines->encoding ? narrow : lines->chunk;
  for (char *at = bytes; at && lines->forgives_zeros && (at = memchr(at, 0, bytes + length - at));)
    *at = '\177';
  if (!bytes || memchr(bytes, 0, length))
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("this is not a text file. Save it as plain UTF-8 text."));
  g_string_append_len(lines->text, bytes, (gssize)length);
  if (!lines->has_begun && g_str_has_prefix(lines->text->str, LIFT_BYTE_ORDER_MARK))
    g_string_erase(lines->text, 0, strlen(LIFT_BYTE_ORDER_MARK));
  lines->has_begun = true;
  lines->carried = size - used;
  memmove(lines->chunk, lines->chunk + used, lines->carried);
  return true;
}

/* Reads on until the text holds a whole line, and returns its length, or -1. */
static gssize find_line(LiftLines *lines, GError **error) {
  GString *text = lines->text;
  size_t length = 0;
  for (;;) {
    length += strcspn(text->str + lines->start + length, "\r\n");
    if (lines->start + length < text->len)
      return (gssize)length;
    if (length > LONGEST_LINE) {
      lift_fail(error, LIFT_ERROR_INPUT,
                _("line %d is longer than the limit of 256 MiB. Break it up."), lines->number + 1);
      return -1;
    }
    g_string_erase(text, 0, (gssize)lines->start);
    lines->start = 0;

    GError *cause = NULL;
    if (read_chunk(lines, &cause))
      continue;
    if (cause)
      g_propagate_error(error, cause);
    if (cause || length == 0)
      return -1;
    lines->was_unended = true;
    g_string_append_c(text, '\n');
  }
}

char *lift_lines_next(LiftLines *lines, GError **error) {
  for (gssize length = 0; (length = find_line(lines, error)) >= 0;) {
    char *line = lines->text->str + lines->start;
    bool is_rest_of_end = length == 0 && lines->last_end == '\r' && *line == '\n';
    lines->last_end = line[length];
    lines->start += length + 1;
    if (!is_rest_of_end) {
      lines->number += lines->number < G_MAXINT - 1;
      line[length] = '\0';
      return line;
    }
  }
  return NULL;
}
