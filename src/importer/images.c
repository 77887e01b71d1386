#include "importer/images.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>
#include <stb/stb_image.h>
#include <string.h>
#include <webp/decode.h>

/* stb_image calls a PNG of over a gigabyte damaged, so that header is read here. */
static bool measure_png(const guint8 *bytes, size_t size, int *width, int *height) {
  guint32 sides[2];
  if (size < 24 || memcmp(bytes, "\x89PNG", 4) != 0)
    return false;
  memcpy(sides, bytes + 16, sizeof sides);
  *width = (int)MIN(GUINT32_FROM_BE(sides[0]), G_MAXINT32);
  *height = (int)MIN(GUINT32_FROM_BE(sides[1]), G_MAXINT32);
  return true;
}

gboolean lift_images_check_size(GBytes *file, GError **error) {
  size_t size = 0;
  const guint8 *bytes = g_bytes_get_data(file, &size);
  int width = 0;
  int height = 0;
  bool is_known = measure_png(bytes, size, &width, &height) ||
                  WebPGetInfo(bytes, size, &width, &height) ||
                  stbi_info_from_memory(bytes, (int)size, &width, &height, NULL);
  return !is_known || MAX(width, height) <= LIFT_MAX_TEXTURE_SIDE ||
         lift_fail(error, LIFT_ERROR_INPUT,
                   _("it is %d × %d pixels, more than the limit of 16,384 a side. Scale it down."),
                   width, height);
}

/* Averages blocks of pixels, and turns the rows over. */
static LiftImageData shrink(const guint8 *pixels, size_t width, size_t height, size_t side) {
  size_t across = 1;
  size_t down = 1;
  while (width / across > side)
    across *= 2;
  while (height / down > side)
    down *= 2;
  size_t new_width = width / across;
  size_t new_height = height / down;
  guint8 *shrunk = g_malloc(4 * new_width * new_height);
  g_autofree guint32 *sums = g_new(guint32, 4 * new_width);
  for (size_t y = 0; y < new_height; y++) {
    memset(sums, 0, 4 * new_width * sizeof *sums);
    for (size_t row = y * down; row < (y + 1) * down; row++)
      for (size_t x = 0; x < new_width; x++)
        for (size_t i = 0; i < 4 * across; i++)
          sums[4 * x + i % 4] += pixels[4 * (row * width + x * across) + i];
    for (size_t i = 0; i < 4 * new_width; i++)
      shrunk[4 * (new_height - 1 - y) * new_width + i] = (guint8)(sums[i] / (across * down));
  }
  return (LiftImageData){(int)new_width, (int)new_height,
                         g_bytes_new_take(shrunk, 4 * new_width * new_height)};
}

/* stb_image would fill the rest of a raw TGA with whatever was in memory. */
static bool is_cut_tga(const guint8 *bytes, size_t size, int width, int height) {
  bool is_raw_tga = size >= 18 && bytes[1] <= 1 && bytes[2] >= 1 && bytes[2] <= 3;
  return is_raw_tga && size < 18 + (size_t)bytes[0] + (size_t)width * height * (bytes[16] / 8);
}

gboolean lift_images_decode(GBytes *file, int side, bool has_holes, LiftImageData *image,
                            GError **error) {
  size_t size = 0;
  const guint8 *bytes = g_bytes_get_data(file, &size);
  int width = 0;
  int height = 0;
  bool is_webp = WebPGetInfo(bytes, size, NULL, NULL);
  guint8 *pixels = is_webp ? WebPDecodeRGBA(bytes, size, &width, &height)
                           : stbi_load_from_memory(bytes, (int)size, &width, &height, NULL, 4);
  bool is_whole = pixels && width > 0 && height > 0 && !is_cut_tga(bytes, size, width, height);
  for (size_t i = 0; is_whole && !has_holes && i < (size_t)width * height; i++)
    pixels[4 * i + 3] = 255;
  if (is_whole)
    *image = shrink(pixels, width, height, side);
  (is_webp ? WebPFree : stbi_image_free)(pixels);
  return is_whole || lift_fail(error, LIFT_ERROR_INPUT,
                               _("it is damaged or in another format, and a plain colour stands "
                                 "in. Save it as PNG, JPEG or TGA."));
}
