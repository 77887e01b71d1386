#include "log/dataflash.h"

#include "base/error.h"
#include "base/words.h"
#include "log/readers.h"

#include <glib/gi18n-lib.h>

enum {
  HEADER = 3,
  ARRAY_LENGTH = 32,
};

/* An `a` is an array of int16, which has a length and is no text. */
static const struct {
  char letter;
  LiftFieldType type;
  double scale;
  int length;
} letters[] = {
    {'b', LIFT_FIELD_INT8, 1, 0},
    {'B', LIFT_FIELD_UINT8, 1, 0},
    {'M', LIFT_FIELD_UINT8, 1, 0},
    {'h', LIFT_FIELD_INT16, 1, 0},
    {'H', LIFT_FIELD_UINT16, 1, 0},
    {'i', LIFT_FIELD_INT32, 1, 0},
    {'I', LIFT_FIELD_UINT32, 1, 0},
    {'q', LIFT_FIELD_INT64, 1, 0},
    {'Q', LIFT_FIELD_UINT64, 1, 0},
    {'g', LIFT_FIELD_HALF, 1, 0},
    {'f', LIFT_FIELD_FLOAT, 1, 0},
    {'d', LIFT_FIELD_DOUBLE, 1, 0},
    {'c', LIFT_FIELD_INT16, 0.01, 0},
    {'C', LIFT_FIELD_UINT16, 0.01, 0},
    {'e', LIFT_FIELD_INT32, 0.01, 0},
    {'E', LIFT_FIELD_UINT32, 0.01, 0},
    {'L', LIFT_FIELD_INT32, 1e-7, 0},
    {'n', LIFT_FIELD_TEXT, 1, 4},
    {'N', LIFT_FIELD_TEXT, 1, 16},
    {'Z', LIFT_FIELD_TEXT, 1, 64},
    {'a', LIFT_FIELD_INT16, 1, ARRAY_LENGTH},
};

LiftFlash *lift_flash_new(LiftLogFormat format) {
  LiftFlash *flash = g_new0(LiftFlash, 1);
  flash->log = lift_log_new(format);
  flash->is_text = format == LIFT_LOG_DATAFLASH_TEXT;
  flash->time = NAN;
  lift_flash_define(flash, LIFT_FLASH_FMT, 89, "FMT", "BBnNZ", "Type,Length,Name,Format,Columns");
  return flash;
}

void lift_flash_free(LiftFlash *flash) {
  for (int i = 0; i < LIFT_FLASH_TYPES; i++)
    g_free(flash->layouts[i].records);
  g_clear_pointer(&flash->log, lift_log_unref);
  g_free(flash);
}

/* A text log has a mode by its name. */
static LiftField describe(char letter, bool is_text) {
  if (is_text && letter == 'M')
    return (LiftField){.type = LIFT_FIELD_TEXT, .length = 24, .scale = 1};
  for (size_t i = 0; i < G_N_ELEMENTS(letters); i++)
    if (letters[i].letter == letter)
      return is_text && strchr("gfcCeEL", letter)
                 ? (LiftField){.type = LIFT_FIELD_DOUBLE, .scale = 1}
                 : (LiftField){.type = letters[i].type, letters[i].length, 0, letters[i].scale};
  return (LiftField){0};
}

static int find_column(const LiftFlashLayout *layout, const char *name) {
  for (int i = 0; i < layout->count; i++)
    if (g_str_equal(layout->columns[i].name, name))
      return i;
  return -1;
}

/* In old GPS records, TimeMS is the time of the week and T that since the start. */
static int find_time(const LiftFlashLayout *layout) {
  int column = find_column(layout, "TimeUS");
  if (column < 0)
    column = find_column(layout, g_str_has_prefix(layout->name, "GPS") ? "T" : "TimeMS");
  return column >= 0 && layout->columns[column].type < LIFT_FIELD_HALF ? column : -1;
}

static bool are_alike(const LiftFlashLayout *one, const LiftFlashLayout *other) {
  bool are = one->name == other->name && one->size == other->size && one->count == other->count;
  for (int i = 0; are && i < one->count; i++)
    are = one->columns[i].name == other->columns[i].name &&
          one->columns[i].type == other->columns[i].type;
  return are;
}

void lift_flash_define(LiftFlash *flash, guint8 type, int length, const char *name,
                       const char *format, const char *columns) {
  LiftFlashLayout *old = &flash->layouts[type];
  if (!*name || (type == LIFT_FLASH_FMT && old->name) || (length < HEADER && !flash->is_text))
    return;
  LiftFlashLayout layout = {lift_log_keep(flash->log, name), .instance = -1};
  g_auto(GStrv) names = g_strsplit(columns, ",", LIFT_FLASH_COLUMNS + 1);
  bool is_sound = strlen(format) <= LIFT_FLASH_COLUMNS;
  for (int i = 0; is_sound && format[i]; i++) {
    LiftField *column = &layout.columns[layout.count++];
    *column = describe(format[i], flash->is_text);
    column->name =
        lift_log_keep(flash->log, i < (int)g_strv_length(names) ? g_strstrip(names[i]) : "");
    column->offset = layout.size;
    layout.size += MAX(column->length, 1) * lift_field_type_get_size(column->type);
    is_sound = column->type != LIFT_FIELD_NONE;
  }
  if (!is_sound || (!flash->is_text && layout.size != (size_t)length - HEADER)) {
    layout.size = flash->is_text ? 0 : length - HEADER;
    layout.count = 0;
  }
  layout.time = find_time(&layout);
  if (are_alike(old, &layout))
    return;
  g_free(old->records);
  *old = layout;
}

static double read_column(const LiftFlashLayout *layout, int column, const guint8 *record) {
  return column < 0 ? (double)NAN
                    : lift_field_type_decode(layout->columns[column].type,
                                             record + layout->columns[column].offset);
}

/* The unit "#" marks the column that tells instances apart. */
static void take_units(LiftFlash *flash, const LiftFlashLayout *layout, const guint8 *record) {
  double type = read_column(layout, find_column(layout, "FmtType"), record);
  int column = find_column(layout, "UnitIds");
  if (!(type >= 0 && type < LIFT_FLASH_TYPES) || column < 0)
    return;
  const guint8 *units = record + layout->columns[column].offset;
  LiftFlashLayout *subject = &flash->layouts[(int)type];
  const guint8 *mark = memchr(units, '#', MIN(layout->columns[column].length, subject->count));
  subject->instance = mark ? (int)(mark - units) : -1;
}

static gboolean add_fields(LiftLog *log, LiftStream *stream, LiftField column, GError **error) {
  if (column.type == LIFT_FIELD_TEXT || column.length == 0)
    return lift_log_add_field(log, stream, column, error);
  for (size_t i = 0; i < ARRAY_LENGTH; i++) {
    g_autofree char *name = g_strdup_printf("%s[%zu]", column.name, i);
    LiftField item = {name, column.type, .scale = 1, .offset = column.offset + 2 * i};
    if (!lift_log_add_field(log, stream, item, error))
      return FALSE;
  }
  return TRUE;
}

static double get_time_scale(const LiftFlashLayout *layout) {
  return g_str_equal(layout->columns[layout->time].name, "TimeUS") ? 1e-6 : 1e-3;
}

/* Records without a time get that of the last one before them, at their end. */
static LiftRecords *start_stream(LiftFlash *flash, const LiftFlashLayout *layout, int instance,
                                 GError **error) {
  LiftStream *stream = lift_log_add_stream(flash->log, layout->name, instance);
  bool has_time = layout->time >= 0;
  LiftRecords *records = lift_stream_add_block(
      stream, (LiftRecords){.stride = layout->size + (has_time ? 0 : sizeof(double))});
  stream->is_hidden = g_strv_contains(LIFT_WORDS("PARM", "MSG", "FILE"), layout->name);
  stream->time = has_time ? layout->columns[layout->time]
                          : (LiftField){"", LIFT_FIELD_DOUBLE, .offset = layout->size};
  stream->time.scale = has_time ? get_time_scale(layout) : 1;
  for (int i = 0; i < layout->count; i++)
    if (!add_fields(flash->log, stream, layout->columns[i], error))
      return NULL;
  return records;
}

gboolean lift_flash_take(LiftFlash *flash, LiftFlashLayout *layout, const guint8 *record,
                         GError **error) {
  if (layout->count == 0) {
    lift_log_warn(flash->log, _("The format of “%s” is missing or unsound, so it is left out."),
                  layout->name);
    return TRUE;
  }
  if (!layout->records && g_str_equal(layout->name, "FMTU"))
    take_units(flash, layout, record);
  if (!layout->records && g_strv_contains(LIFT_WORDS("FMTU", "UNIT", "MULT"), layout->name))
    return TRUE;

  double own = read_column(layout, layout->instance, record);
  int instance = own >= 0 && own < LIFT_FLASH_TYPES ? (int)own : 0;
  layout->records = layout->records ? layout->records : g_new0(LiftRecords *, LIFT_FLASH_TYPES);
  if (!layout->records[instance] &&
      !(layout->records[instance] = start_stream(flash, layout, instance, error)))
    return FALSE;
  guint8 *kept = lift_records_add(layout->records[instance]);
  memcpy(kept, record, layout->size);
  if (layout->time >= 0)
    flash->time = read_column(layout, layout->time, record) * get_time_scale(layout);
  else
    memcpy(kept + layout->size, &flash->time, sizeof flash->time);
  return TRUE;
}

/* Records before the first that has a time take that one's. */
static bool fill_in_times(const LiftLog *log) {
  double first = INFINITY;
  for (guint i = 0; i < log->streams->len; i++) {
    const LiftStream *stream = log->streams->pdata[i];
    const guint8 *record = g_array_index(stream->blocks, LiftRecords, 0).bytes;
    if (*stream->time.name && isinf(first))
      first = lift_field_type_decode(stream->time.type, record + stream->time.offset) *
              stream->time.scale;
  }
  for (guint i = 0; i < log->streams->len; i++) {
    const LiftStream *stream = log->streams->pdata[i];
    const LiftRecords *records = &g_array_index(stream->blocks, LiftRecords, 0);
    guint8 *time = records->bytes + stream->time.offset;
    for (size_t row = 0;
         row < records->count && isnan(lift_field_type_decode(stream->time.type, time));
         row++, time += records->stride)
      memcpy(time, &first, sizeof first);
  }
  return isfinite(first) || log->streams->len == 0;
}

LiftLog *lift_flash_finish(LiftFlash *flash, GError **error) {
  if (!fill_in_times(flash->log)) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("none of its records has a time, as in logs from before 2014. Export what you need "
                "as CSV, and give its rate with --log-rate."));
    return NULL;
  }
  if (!lift_log_seal(flash->log, NAN, error))
    return NULL;
  lift_ardupilot_interpret(flash->log);
  lift_log_finish(flash->log);
  return g_steal_pointer(&flash->log);
}
