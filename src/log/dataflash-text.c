/* ArduPilot's .log: a line for each record, with its name and its values between commas. */
#include "base/lines.h"
#include "log/dataflash.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>

enum {
  LINES_AT_A_TIME = 4096
};

/* Cuts the next cell off, or with `is_last` all the rest. NULL if there is none. */
static char *take_cell(char **rest, bool is_last) {
  char *cell = *rest;
  if (!cell)
    return NULL;
  char *comma = is_last ? NULL : strchr(cell, ',');
  *rest = comma ? comma + 1 : NULL;
  if (comma)
    *comma = '\0';
  return g_strchomp(cell + strspn(cell, " "));
}

static bool store_number(LiftFieldType type, const char *cell, guint8 *place) {
  char *end = NULL;
  double number = type == LIFT_FIELD_DOUBLE ? g_ascii_strtod(cell, &end) : 0;
  guint64 whole = type == LIFT_FIELD_DOUBLE ? 0 : g_ascii_strtoull(cell, &end, 10);
  memcpy(place, type == LIFT_FIELD_DOUBLE ? (void *)&number : &whole,
         lift_field_type_get_size(type));
  return end != cell && !*end;
}

/* An array is written as "[1 2 3]". */
static bool store(const LiftField *column, char *cell, guint8 *place) {
  if (column->type == LIFT_FIELD_TEXT) {
    memcpy(place, cell, strnlen(cell, column->length));
    return true;
  }
  for (size_t i = 0; i < (size_t)column->length; i++) {
    gint16 item = (gint16)g_ascii_strtoll(cell + strspn(cell, "[ "), &cell, 10);
    memcpy(place + i * sizeof item, &item, sizeof item);
  }
  return column->length > 0 || store_number(column->type, cell, place);
}

static bool fill_record(const LiftFlashLayout *layout, char *rest, guint8 *record) {
  memset(record, 0, layout->size);
  for (int i = 0; i < layout->count; i++) {
    const LiftField *column = &layout->columns[i];
    char *cell = take_cell(&rest, i == layout->count - 1 && column->type == LIFT_FIELD_TEXT);
    if (!cell || !store(column, cell, record + column->offset))
      return false;
  }
  return !rest || !*g_strstrip(rest) || layout->count == 0;
}

static bool take_format(LiftFlash *flash, GHashTable *types, char *rest) {
  g_autofree char *valid = g_utf8_make_valid(rest, -1);
  char *cells[5];
  rest = valid;
  for (int i = 0; i < 5; i++)
    if (!(cells[i] = take_cell(&rest, i == 4)))
      return false;
  guint64 type = 0;
  if (!g_ascii_string_to_unsigned(cells[0], 10, 0, LIFT_FLASH_TYPES - 1, &type, NULL))
    return false;
  lift_flash_define(flash, (guint8)type, 0, cells[2], cells[3], cells[4]);
  g_hash_table_insert(types, g_strdup(cells[2]), &flash->layouts[type]);
  return true;
}

typedef struct {
  int count, first;
} Skipped;

/* The lines before the first format are a preamble, which names the firmware. */
static gboolean read_lines(LiftFlash *flash, LiftIntake *intake, Skipped *skipped, GError **error) {
  g_autoptr(LiftLines) lines = lift_lines_new(intake->file);
  g_autoptr(GHashTable) types = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GError) cause = NULL;
  guint8 record[LIFT_FLASH_LONGEST];
  for (char *rest; (rest = lift_lines_next(lines, &cause));) {
    int number = lift_lines_get_number(lines);
    if (number % LINES_AT_A_TIME == 0 && !lift_intake_goes_on(intake))
      return lift_intake_check(intake, error);
    const char *name = take_cell(&rest, false);
    LiftFlashLayout *layout = g_hash_table_lookup(types, name);
    bool is_whole = !lift_lines_was_unended(lines);
    if (g_str_equal(name, "FMT"))
      is_whole = rest && take_format(flash, types, rest);
    else if (!*name || g_hash_table_size(types) == 0)
      continue;
    else if ((is_whole = is_whole && layout && layout->name && fill_record(layout, rest, record)) &&
             !lift_flash_take(flash, layout, record, error))
      return FALSE;
    if (!is_whole && skipped->count++ == 0)
      skipped->first = number;
  }
  if (cause)
    lift_log_warn(flash->log, _("It is damaged after line %d, and is read up to there."),
                  lift_lines_get_number(lines));
  return TRUE;
}

LiftLog *lift_dataflash_read_text(LiftIntake *intake, GError **error) {
  g_autoptr(LiftFlash) flash = lift_flash_new(LIFT_LOG_DATAFLASH_TEXT);
  Skipped skipped = {0};
  if (!read_lines(flash, intake, &skipped, error))
    return NULL;
  if (skipped.count > 0)
    lift_log_warn(flash->log,
                  _("Lines that are no whole record were left out: %d, from line %d on."),
                  skipped.count, skipped.first);
  return lift_flash_finish(flash, error);
}
