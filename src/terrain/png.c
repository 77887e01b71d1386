#include "base/error.h"
#include "terrain/formats.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <png.h>

/* Of 255 levels, how far a grey's channels may differ, as they do after a colour profile. */
static const int grey_tolerance = 2;

typedef struct {
  png_structp png;
  png_infop info;
  png_bytep row;
  int channels;
  bool is_deep; /* 16 bits */
  LiftHeightmap *map;
  GError **error;
} Decoder;

static void on_error(png_structp png, png_const_charp message) {
  const Decoder *decoder = png_get_error_ptr(png);
  lift_fail(decoder->error, LIFT_ERROR_INPUT,
            _("this PNG is damaged or cut short (%s). Copy or export it again."), message);
  png_longjmp(png, 1);
}

/* They concern colour profiles and notes, of which heights make no use. */
static void on_warning(png_structp png G_GNUC_UNUSED, png_const_charp message G_GNUC_UNUSED) {}

static int get_sample(const Decoder *decoder, size_t pixel, int channel) {
  size_t index = pixel * decoder->channels + channel;
  return decoder->is_deep ? decoder->row[2 * index] << 8 | decoder->row[2 * index + 1]
                          : decoder->row[index];
}

static gboolean store(const Decoder *decoder, int pixel, int column, int row) {
  float *value = decoder->map->values + (size_t)row * decoder->map->columns + column;
  if (decoder->channels % 2 == 0 && get_sample(decoder, pixel, decoder->channels - 1) == 0) {
    *value = NAN;
    return TRUE;
  }
  int grey = get_sample(decoder, pixel, 0);
  for (int channel = 1; channel < 3 && decoder->channels >= 3; channel++)
    if (ABS(get_sample(decoder, pixel, channel) - grey) > grey_tolerance << 8 * decoder->is_deep)
      return lift_fail(decoder->error, LIFT_ERROR_INPUT,
                       _("row %d, column %d: this pixel has a colour, which is no height. Export "
                         "the heights as a grey image of 8 or 16 bits."),
                       row + 1, column + 1);
  *value = (float)grey;
  return TRUE;
}

/* An interlaced image comes as seven sparse ones. */
static gboolean read_pass(const Decoder *decoder, int pass, bool is_interlaced) {
  const LiftHeightmap *map = decoder->map;
  int left = is_interlaced ? PNG_PASS_START_COL(pass) : 0;
  int top = is_interlaced ? PNG_PASS_START_ROW(pass) : 0;
  int across = is_interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
  int down = is_interlaced ? PNG_PASS_ROW_OFFSET(pass) : 1;
  for (int row = top; row < map->rows && left < map->columns; row += down) {
    png_read_row(decoder->png, decoder->row, NULL);
    for (int pixel = 0, column = left; column < map->columns; pixel++, column += across)
      if (!store(decoder, pixel, column, row))
        return FALSE;
  }
  return TRUE;
}

static gboolean read_image(Decoder *decoder) {
  png_structp png = decoder->png;
  png_infop info = decoder->info;
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have a better message */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_read_info(png, info);
  int columns = (int)png_get_image_width(png, info);
  int rows = (int)png_get_image_height(png, info);
  if (!lift_heightmap_check_size(columns, rows, decoder->error) ||
      !lift_heightmap_resize(decoder->map, columns, rows, decoder->error))
    return FALSE;

  png_set_expand(png);
  png_read_update_info(png, info);
  decoder->channels = png_get_channels(png, info);
  decoder->is_deep = png_get_bit_depth(png, info) == 16;
  decoder->row = g_malloc(png_get_rowbytes(png, info));
  bool is_interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
  for (int pass = 0; pass < (is_interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
    if (!read_pass(decoder, pass, is_interlaced))
      return FALSE;
  return TRUE;
}

/* libpng leaves by longjmp, so the decoder owns all that is allocated below this. */
static gboolean try_to_read(Decoder *decoder) {
  if (setjmp(png_jmpbuf(decoder->png)))
    return FALSE;
  return read_image(decoder);
}

gboolean lift_png_read(FILE *stream, LiftHeightmap *map, GError **error) {
  Decoder decoder = {.map = map, .error = error};
  decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning);
  decoder.info = png_create_info_struct(decoder.png);
  if (!decoder.info)
    g_error("libpng cannot start");
  png_init_io(decoder.png, stream);
  gboolean done = try_to_read(&decoder);
  png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
  g_free(decoder.row);
  return done;
}
