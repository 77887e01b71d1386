#include "base/text-file.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/output.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

const char *lift_text_find_wide_encoding(const char *bytes, size_t size) {
  /* Without its mark, UTF-16 still shows in the zero half of a first ASCII character. */
  if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1])))
    return "UTF-16LE";
  if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1])))
    return "UTF-16BE";
  return NULL;
}

static const char *guess_encoding(const char *bytes, size_t size) {
  const char *wide = lift_text_find_wide_encoding(bytes, size);
  return wide || g_utf8_validate_len(bytes, size, NULL) ? wide : "WINDOWS-1252";
}

static void tidy(char *text) {
  const char *from =
      g_str_has_prefix(text, LIFT_BYTE_ORDER_MARK) ? text + strlen(LIFT_BYTE_ORDER_MARK) : text;
  for (; *from; from++) {
    if (*from != '\r')
      *text++ = *from;
    else if (from[1] != '\n')
      *text++ = '\n';
  }
  *text = '\0';
}

char *lift_text_decode(const char *bytes, size_t size, GError **error) {
  const char *encoding = guess_encoding(bytes, size);
  size_t length = size;
  g_autofree char *text =
      encoding ? g_convert(bytes, (gssize)size, "UTF-8", encoding, NULL, &length, NULL)
               : g_strndup(bytes, size);
  if (!text || strlen(text) != length) {
    lift_fail(error, LIFT_ERROR_INPUT, _("this is not a text file. Save it as plain UTF-8 text."));
    return NULL;
  }
  tidy(text);
  return g_steal_pointer(&text);
}

static char *read_open_file(int file, size_t size, size_t most_bytes, GError **error) {
  if (size > most_bytes) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("the file is larger than the limit of %zu MiB. Check that it is the right one."),
              most_bytes >> 20);
    return NULL;
  }

  g_autoptr(GBytes) bytes = lift_input_file_read(file, size, error);
  return bytes ? lift_text_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)
               : NULL;
}

char *lift_text_file_read(const char *path, size_t most_bytes, GError **error) {
  size_t size = 0;
  int file = lift_input_file_open(path, &size, error);
  if (file < 0)
    return NULL;
  char *text = read_open_file(file, size, most_bytes, error);
  close(file);
  return text;
}

/* The text in the manner of the start of a file. */
static GString *encode_like(const char *text, const char *start, size_t size) {
  const char *encoding = guess_encoding(start, size);
  bool is_wide = encoding && g_str_has_prefix(encoding, "UTF-16");
  bool has_returns = memchr(start, '\r', size);
  GString *bytes = g_string_new(
      is_wide || g_str_has_prefix(start, LIFT_BYTE_ORDER_MARK) ? LIFT_BYTE_ORDER_MARK : "");
  for (; *text; text++) {
    if (*text == '\n' && has_returns)
      g_string_append_c(bytes, '\r');
    g_string_append_c(bytes, *text);
  }

  g_autofree char *wide =
      is_wide ? g_convert(bytes->str, -1, encoding, "UTF-8", NULL, &size, NULL) : NULL;
  return wide ? g_string_append_len(g_string_truncate(bytes, 0), wide, (gssize)size) : bytes;
}

gboolean lift_text_file_write(const char *path, const char *text, const char *model,
                              GError **error) {
  char start[4096] = "";
  int file =
      model && g_file_test(model, G_FILE_TEST_IS_REGULAR) ? open(model, O_RDONLY | O_CLOEXEC) : -1;
  ssize_t size = file < 0 ? 0 : read(file, start, sizeof start - 1);
  if (file >= 0)
    close(file);

  g_autoptr(GString) bytes = encode_like(text, start, MAX(size, 0));
  g_autoptr(LiftOutput) output = lift_output_new(path, error);
  if (!output)
    return FALSE;
  fwrite(bytes->str, 1, bytes->len, lift_output_get_stream(output));
  if (lift_output_commit(output, error))
    return TRUE;
  lift_output_discard(output);
  return FALSE;
}
