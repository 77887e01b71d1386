#include "terrain/heightmap.h"

#include "base/error.h"
#include "base/input-file.h"
#include "base/number.h"
#include "physics/terrain-params.h"
#include "terrain/fill.h"
#include "terrain/scanner.h"

#include <string.h>
#include <unistd.h>

/* What the start of a file shows it to be. */
typedef enum {
  LOOKS_PNG,
  LOOKS_ASCII_GRID,
  LOOKS_NUMBERS,
  LOOKS_FOREIGN, /* an image or an archive that people may expect to work */
  LOOKS_OTHER,
} Looks;

enum {
  MOST_LINES_LOOKED_AT = 20
};

static Looks look_at_text(FILE *stream) {
  g_auto(LiftScanner) scanner = {.lines = lift_lines_new(stream)};
  for (int i = 0; i < MOST_LINES_LOOKED_AT && lift_scanner_advance(&scanner); i++) {
    const char *first = scanner.line + strspn(scanner.line, " \t,;|\"+-.");
    if (lift_ascii_grid_is_header(scanner.line))
      return LOOKS_ASCII_GRID;
    if (strchr(first, ':'))
      break;
    if (g_ascii_isdigit(*first))
      return LOOKS_NUMBERS;
  }
  return LOOKS_OTHER;
}

/* Leaves the stream at its start. */
static Looks look_at(FILE *stream) {
  char start[5] = "";
  if (fread(start, 1, sizeof start - 1, stream) == 0 || fseek(stream, 0, SEEK_SET) != 0)
    return LOOKS_OTHER;
  if (g_str_has_prefix(start, "\x89PNG"))
    return LOOKS_PNG;
  const char *const foreign[] = {"II*", "II+", "\xff\xd8\xff", "PK\x03\x04", "\x1f\x8b"};
  bool is_foreign = memcmp(start, "MM\0", 3) == 0;
  for (size_t i = 0; i < G_N_ELEMENTS(foreign); i++)
    is_foreign |= g_str_has_prefix(start, foreign[i]);
  Looks looks = is_foreign ? LOOKS_FOREIGN : look_at_text(stream);
  return fseek(stream, 0, SEEK_SET) == 0 ? looks : LOOKS_OTHER;
}

gboolean lift_heightmap_check_size(double columns, double rows, GError **error) {
  if (columns > LIFT_TERRAIN_MAX_POINTS || rows > LIFT_TERRAIN_MAX_POINTS)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it has more than the limit of 16,385 points a side. Crop it, or resample "
                       "it more coarsely."));
  if (columns < 2 || rows < 2)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("it has %.0f × %.0f heights. Give at least two columns and two rows."),
                     columns, rows);
  return TRUE;
}

gboolean lift_heightmap_resize(LiftHeightmap *map, int columns, int rows, GError **error) {
  float *values = g_try_renew(float, map->values, (size_t)columns *rows);
  if (!values)
    return lift_fail(error, LIFT_ERROR_FAILED,
                     _("there is not enough memory for %d × %d points. Use fewer."), columns, rows);
  map->values = values;
  map->columns = columns;
  map->rows = rows;
  return TRUE;
}

void lift_heightmap_warn(LiftHeightmap *map, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(map->warnings, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

/* Without the digits that single precision adds to a decimal fraction. */
static double get_as_written(float value) {
  double brief = g_ascii_strtod(lift_number_format(value, 7).text, NULL);
  return (float)brief == value ? brief : (double)value;
}

static gboolean finish(LiftHeightmap *map, GError **error) {
  size_t count = (size_t)map->columns * map->rows;
  float lowest = INFINITY;
  float highest = -INFINITY;
  for (size_t i = 0; i < count; i++) {
    float value = map->values[i];
    map->missing += isnan(value) ? 1 : 0;
    lowest = value < lowest ? value : lowest;
    highest = value > highest ? value : highest;
  }
  if (map->missing == count)
    return lift_fail(error, LIFT_ERROR_INPUT,
                     _("all of its cells are missing. Check what it marks as missing data."));
  map->lowest = get_as_written(lowest);
  map->highest = get_as_written(highest);
  if (map->missing > 0) {
    lift_fill_holes(map->values, map->columns, map->rows);
    lift_heightmap_warn(map,
                        _("heights are missing in %zu of its %zu cells, which are filled in from "
                          "their neighbours."),
                        map->missing, count);
  }
  return TRUE;
}

LiftHeightmap *lift_heightmap_read(FILE *stream, GError **error) {
  static gboolean (*const readers[])(FILE *, LiftHeightmap *, GError **) = {
      [LIFT_HEIGHTMAP_PNG] = lift_png_read,
      [LIFT_HEIGHTMAP_ASCII_GRID] = lift_ascii_grid_read,
      [LIFT_HEIGHTMAP_CSV] = lift_csv_matrix_read};
  Looks looks = look_at(stream);
  if (looks == LOOKS_FOREIGN) {
    lift_fail(error, LIFT_ERROR_INPUT,
              _("this is a TIFF, a JPEG, a workbook or an archive. Unpack it, or convert it to a "
                "grey PNG, CSV or an ESRI ASCII grid, as “gdal_translate -of AAIGrid” does."));
    return NULL;
  }
  g_autoptr(LiftHeightmap) map = g_atomic_rc_box_new0(LiftHeightmap);
  map->format = looks == LOOKS_PNG          ? LIFT_HEIGHTMAP_PNG
                : looks == LOOKS_ASCII_GRID ? LIFT_HEIGHTMAP_ASCII_GRID
                                            : LIFT_HEIGHTMAP_CSV;
  map->cell_east = map->cell_north = NAN;
  map->warnings = g_ptr_array_new_with_free_func(g_free);
  return readers[map->format](stream, map, error) && finish(map, error) ? g_steal_pointer(&map)
                                                                        : NULL;
}

LiftHeightmap *lift_heightmap_load(const char *path, GError **error) {
  g_autoptr(FILE) stream = lift_input_file_open_stream(path, &(size_t){0}, error);
  return stream ? lift_heightmap_read(stream, error) : NULL;
}

bool lift_heightmap_recognize(const char *path) {
  g_autofree char *name = g_ascii_strdown(path, -1);
  if (lift_input_file_is_yaml(path))
    return false;
  g_autoptr(FILE) stream = lift_input_file_open_stream(path, &(size_t){0}, NULL);
  return stream && (look_at(stream) != LOOKS_OTHER || g_str_has_suffix(name, ".png") ||
                    g_str_has_suffix(name, ".asc") || g_str_has_suffix(name, ".csv"));
}

LiftHeightmap *lift_heightmap_ref(LiftHeightmap *map) {
  return map ? g_atomic_rc_box_acquire(map) : NULL;
}

static void clear_map(void *data) {
  LiftHeightmap *map = data;
  g_free(map->values);
  g_ptr_array_unref(map->warnings);
  g_free(map->cell_warning);
}

void lift_heightmap_unref(LiftHeightmap *map) {
  if (map)
    g_atomic_rc_box_release_full(map, clear_map);
}
