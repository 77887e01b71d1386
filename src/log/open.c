#include "log/open.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/lines.h"
#include "base/text-file.h"
#include "log/csv-head.h"
#include "log/csv-roles.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>
#include <unistd.h>

enum {
  SNIFF_SIZE = 1 << 16,
  PREAMBLE_LINES = 50,
};

#define MAGIC(offset, bytes) (offset), (bytes), sizeof(bytes) - 1
#define EXPORT_IT N_("Export its flight as CSV.")
#define CHECK_IT N_("Choose a PX4 .ulg, an ArduPilot .bin or .log, or a CSV file.")

static const struct {
  size_t offset;
  const char *magic;
  size_t size;
  const char *kind, *remedy;
} strangers[] = {
    {MAGIC(0, "ULogEnc"), N_("an encrypted ULog"), N_("Decrypt it with PX4's tools first.")},
    {MAGIC(0, "PK\3\4"), N_("a ZIP archive or a spreadsheet"), N_("Unpack it, or save it as CSV.")},
    {MAGIC(0, "\xd0\xcf\x11\xe0"), N_("a spreadsheet"), N_("Save it as CSV.")},
    {MAGIC(0, "\x1f\x8b"), N_("compressed with gzip"), N_("Unpack it first.")},
    {MAGIC(0, "\xfd"
              "7zXZ"),
     N_("compressed with xz"), N_("Unpack it first.")},
    {MAGIC(0, "\x28\xb5\x2f\xfd"), N_("compressed with zstd"), N_("Unpack it first.")},
    {MAGIC(0, "#ROSBAG"), N_("a ROS bag"), EXPORT_IT},
    {MAGIC(0, "\x89MCAP"), N_("an MCAP recording"), EXPORT_IT},
    {MAGIC(0, "SQLite format"), N_("an SQLite database"), EXPORT_IT},
    {MAGIC(0, "MATLAB "), N_("a MATLAB file"), EXPORT_IT},
    {MAGIC(0, "H Product:Blackbox"), N_("a Blackbox log"),
     N_("Turn it into CSV with blackbox_decode.")},
    {MAGIC(0, "\0\5"), N_("a MAVLink telemetry log"), N_("Use the log from the vehicle's card.")},
    {MAGIC(0, "\0\6"), N_("a MAVLink telemetry log"), N_("Use the log from the vehicle's card.")},
    {MAGIC(0, "version https://git-lfs"), N_("a Git LFS pointer"), N_("Run “git lfs pull”.")},
    {MAGIC(0, "\x89PNG"), N_("a PNG picture"), CHECK_IT},
    {MAGIC(0, "\xff\xd8\xff"), N_("a JPEG picture"), CHECK_IT},
    {MAGIC(0, "%PDF"), N_("a PDF document"), CHECK_IT},
    {MAGIC(4, "ftyp"), N_("a video"), CHECK_IT},
    {MAGIC(0, "glTF"), N_("a 3D model"), CHECK_IT},
    {MAGIC(0, "\177ELF"), N_("a program"), CHECK_IT},
    {MAGIC(0, "<"), N_("a web page or XML"), CHECK_IT},
    {MAGIC(0, "{"), N_("JSON"), EXPORT_IT},
    {MAGIC(0, "liftscope:"), N_("a scenario"), N_("Fly it with “liftscope run”.")},
};

static bool has_formats_as_text(FILE *file) {
  g_autoptr(LiftLines) lines = lift_lines_new(file);
  lift_lines_forgive_zeros(lines);
  rewind(file);
  const char *line = NULL;
  while ((line = lift_lines_next(lines, NULL)) && !g_str_has_prefix(line, "FMT,"))
    if (lift_lines_get_number(lines) > PREAMBLE_LINES)
      return false;
  return line != NULL;
}

/* A card may hold something else before the first format, and after a table. */
static bool has_formats(const char *start, size_t size) {
  for (const char *at = start; (at = memchr(at, 0xa3, size - (at - start))); at++)
    if (size - (at - start) >= 8 && memcmp(at, LIFT_DATAFLASH_MAGIC "\x80", 3) == 0 &&
        g_ascii_isupper(at[5]))
      return true;
  return false;
}

static gboolean find_format(FILE *file, LiftLogFormat *format, GError **error) {
  g_autofree char *start = g_malloc0(SNIFF_SIZE + 1);
  size_t size = fread(start, 1, SNIFF_SIZE, file);
  *format = g_str_has_prefix(start, LIFT_ULOG_MAGIC) ? LIFT_LOG_ULOG : LIFT_LOG_DATAFLASH;
  if (*format == LIFT_LOG_ULOG)
    return TRUE;
  for (size_t i = 0; i < G_N_ELEMENTS(strangers); i++)
    if (memcmp(start + strangers[i].offset, strangers[i].magic, strangers[i].size) == 0)
      return lift_fail(error, LIFT_ERROR_INPUT,
                       _("this is %s, and no log that Liftscope reads. %s"), _(strangers[i].kind),
                       _(strangers[i].remedy));
  if (has_formats(start, size))
    return TRUE;
  if (size == 0)
    return lift_fail(error, LIFT_ERROR_INPUT, _("this file is empty. Copy it again."));
  bool is_binary = false;
  size_t first_line = strcspn(start, "\n") + 1;
  for (size_t i = 0; i < MIN(first_line, size) && !lift_text_find_wide_encoding(start, size); i++)
    is_binary |= g_ascii_iscntrl(start[i]) && !g_ascii_isspace(start[i]);
  if (is_binary)
    return lift_fail(error, LIFT_ERROR_INPUT, _("this is %s, and no log that Liftscope reads. %s"),
                     _("some binary file"), _(CHECK_IT));
  *format = has_formats_as_text(file) ? LIFT_LOG_DATAFLASH_TEXT : LIFT_LOG_CSV;
  return TRUE;
}

LiftLog *lift_log_read_stream(FILE *file, guint64 size, const LiftCsvOptions *options,
                              LiftGoOnFunc go_on, void *data, GError **error) {
  g_auto(LiftIntake) intake = {file, size, go_on, .data = data};
  LiftLogFormat format = LIFT_LOG_CSV;
  if (size > LIFT_MAX_LOG_BYTES) {
    lift_fail(error, LIFT_ERROR_INPUT, _("it is larger than the limit of 4 GiB. Cut it shorter."));
    return NULL;
  }
  if (!find_format(file, &format, error))
    return NULL;
  rewind(file);
  switch (format) {
  case LIFT_LOG_ULOG:
    return lift_ulog_read(&intake, error);
  case LIFT_LOG_DATAFLASH:
    return lift_dataflash_read(&intake, error);
  case LIFT_LOG_DATAFLASH_TEXT:
    return lift_dataflash_read_text(&intake, error);
  default:
    return lift_csv_read(&intake, options, error);
  }
}

LiftLog *lift_log_open(const char *path, const LiftCsvOptions *options, LiftGoOnFunc go_on,
                       void *data, GError **error) {
  size_t size = 0;
  g_autoptr(FILE) file = lift_input_file_open_stream(path, &size, error);
  g_autofree char *name = g_filename_display_name(path);
  LiftLog *log = file ? lift_log_read_stream(file, size, options, go_on, data, error) : NULL;
  g_prefix_error(error, "%s: ", name);
  if (log) {
    log->path = lift_input_file_resolve(path);
    log->name = g_filename_display_basename(path);
  }
  return log;
}

LiftTable *lift_log_dup_head(const char *path) {
  g_autoptr(FILE) file = lift_input_file_open_stream(path, &(size_t){0}, NULL);
  LiftLogFormat format = LIFT_LOG_ULOG;
  return file && find_format(file, &format, NULL) && format == LIFT_LOG_CSV
             ? lift_csv_head_read(file, NULL)
             : NULL;
}

static bool has_suffix(const char *path, const char *const *suffixes) {
  const char *dot = strrchr(path, '.');
  for (; dot && *suffixes; suffixes++)
    if (g_ascii_strcasecmp(dot + 1, *suffixes) == 0)
      return true;
  return false;
}

/* A list of points has an x, a y and a z or a height too. */
static bool has_titles_of_flight(const char *path) {
  g_autoptr(LiftTable) head = lift_log_dup_head(path);
  g_autofree LiftCsvRole *roles = head ? lift_csv_roles_recognize(head) : NULL;
  for (int i = 0; roles && i < lift_table_count_columns(head); i++)
    if (*roles[i].signal && !g_str_has_prefix(roles[i].signal, "position.") &&
        !g_strv_contains(LIFT_CSV_PLACES, roles[i].signal))
      return true;
  return false;
}

bool lift_log_recognize(const char *path) {
  g_autoptr(FILE) file = lift_input_file_open_stream(path, &(size_t){0}, NULL);
  LiftLogFormat format = LIFT_LOG_CSV;
  if (!file || lift_input_file_is_yaml(path))
    return false;
  if (has_suffix(path, LIFT_WORDS("ulg", "ulge", "ulog", "bin", "log", "tlog", "bag", "mcap", "db3",
                                  "bbl", "bfl", "mat", "xls", "xlsx", "ods", "gz", "xz", "zst")))
    return true;
  if (!find_format(file, &format, NULL))
    return false;
  return format != LIFT_LOG_CSV ||
         (has_suffix(path, LIFT_WORDS("csv", "tsv", "txt", "dat")) && has_titles_of_flight(path));
}

gboolean lift_log_check_output(const LiftLog *log, const char *path, GError **error) {
  return lift_input_file_protect(log->path, path, error);
}
