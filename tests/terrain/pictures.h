/* Writes PNG files for tests. */
#pragma once

#include <glib.h>
#include <png.h>
#include <stdbool.h>

typedef struct {
  int columns, rows;
  int colour_type, depth; /* libpng's; a palette is of greys, from white to black */
  bool is_interlaced;
  int hole; /* a level that is transparent, if above 0 and there is alpha */
} Picture;

static inline void fill_picture_row(const Picture *picture, int channels, const guint16 *levels,
                                    png_bytep bytes) {
  for (int column = 0; column < picture->columns; column++)
    for (int channel = 0; channel < channels; channel++) {
      int level = levels[column];
      if (picture->colour_type == PNG_COLOR_TYPE_PALETTE)
        level = 255 - level;
      if (picture->colour_type & PNG_COLOR_MASK_ALPHA && channel == channels - 1)
        level = picture->hole > 0 && level == picture->hole ? 0 : 0xffff;
      if (picture->depth == 16)
        *bytes++ = (png_byte)(level >> 8);
      *bytes++ = (png_byte)level;
    }
}

/* Without levels it writes the header, and an empty chunk of data. */
static inline void write_picture(const char *path, const Picture *picture, const guint16 *levels) {
  FILE *stream = fopen(path, "wb");
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, stream);
  png_set_compression_level(png, 1);
  png_set_IHDR(png, info, picture->columns, picture->rows, picture->depth, picture->colour_type,
               picture->is_interlaced, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_color palette[256];
  for (int i = 0; i < 256; i++)
    palette[255 - i] = (png_color){(png_byte)i, (png_byte)i, (png_byte)i};
  if (picture->colour_type == PNG_COLOR_TYPE_PALETTE)
    png_set_PLTE(png, info, palette, 256);
  png_set_gAMA(png, info, 0.6); /* which must not change heights */
  png_write_info(png, info);

  g_autofree png_bytep bytes = g_malloc(png_get_rowbytes(png, info));
  for (int pass = levels ? png_set_interlace_handling(png) : 0; pass > 0; pass--)
    for (size_t row = 0; row < (size_t)picture->rows; row++) {
      fill_picture_row(picture, png_get_channels(png, info), levels + row * picture->columns,
                       bytes);
      png_write_row(png, bytes);
    }
  if (levels)
    png_write_end(png, info);
  else
    png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
  png_destroy_write_struct(&png, &info);
  g_assert_cmpint(fclose(stream), ==, 0);
}
