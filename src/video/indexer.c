#include "video/indexer.h"

#include "video/ffmpeg.h"

#include <libimagequant.h>
#include <stdbool.h>

enum {
  COLOR_COUNT = 255, /* the encoder takes the last one for "as before" */
  UNKNOWN = COLOR_COUNT,
  CELL_BITS = 6, /* of each channel, by which the nearest colour is looked up */
  QUANTIZER_SPEED = 6,
  FLAT_MISS = 12,     /* a squared distance so small that dithering would only add noise */
  LEAST_LIFETIME = 8, /* of a palette, in frames */
};

static const int dither[4][4] = {{-4, 0, -3, 1}, {2, -2, 3, -1}, {-2, 2, -3, 1}, {4, 0, 3, -1}};

struct LiftIndexer {
  AVFrame *frame;
  liq_palette palette;
  guint8 nearest[1 << 3 * CELL_BITS];
  int age;           /* of the palette, in frames */
  double first_miss; /* of the frame for which it was made */
};

LiftIndexer *lift_indexer_new(int width, int height) {
  LiftIndexer *indexer = g_new0(LiftIndexer, 1);
  indexer->frame = lift_ffmpeg_new_frame(width, height, AV_PIX_FMT_PAL8);
  return indexer;
}

static void choose_palette(LiftIndexer *indexer, const AVFrame *from) {
  g_autofree void **rows = g_new(void *, from->height);
  for (gsize y = 0; y < (gsize)from->height; y++)
    rows[y] = from->data[0] + y * from->linesize[0];
  liq_attr *wishes = lift_ffmpeg_allocated(liq_attr_create());
  liq_set_max_colors(wishes, COLOR_COUNT);
  liq_set_speed(wishes, QUANTIZER_SPEED);
  liq_image *image =
      lift_ffmpeg_allocated(liq_image_create_rgba_rows(wishes, rows, from->width, from->height, 0));
  liq_result *result = NULL;
  bool has_memory = liq_image_quantize(image, wishes, &result) == LIQ_OK;
  indexer->palette = *liq_get_palette(lift_ffmpeg_allocated(has_memory ? result : NULL));
  liq_result_destroy(result);
  liq_image_destroy(image);
  liq_attr_destroy(wishes);

  memset(indexer->nearest, UNKNOWN, sizeof indexer->nearest);
  indexer->age = 0;
}

static int measure(liq_color a, liq_color b) {
  return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

static guint8 find_nearest(LiftIndexer *indexer, liq_color color) {
  const int shift = 8 - CELL_BITS;
  const liq_color *entries = indexer->palette.entries;
  guint8 *nearest = &indexer->nearest[(color.r >> shift) << 2 * CELL_BITS |
                                      (color.g >> shift) << CELL_BITS | color.b >> shift];
  if (*nearest == UNKNOWN) {
    *nearest = 0;
    for (guint i = 1; i < indexer->palette.count; i++)
      if (measure(color, entries[i]) < measure(color, entries[*nearest]))
        *nearest = (guint8)i;
  }
  return *nearest;
}

static guint8 nudge(int level, int by) {
  return (guint8)CLAMP(level + by, 0, G_MAXUINT8);
}

/* Returns the mean squared distance from a pixel to its nearest colour. */
static double map_pixels(LiftIndexer *indexer, const AVFrame *from) {
  const AVFrame *frame = indexer->frame;
  gint64 total = 0;
  for (gsize y = 0; y < (gsize)frame->height; y++) {
    const liq_color *colors = (const liq_color *)(from->data[0] + y * from->linesize[0]);
    guint8 *indices = frame->data[0] + y * frame->linesize[0];
    for (int x = 0; x < frame->width; x++) {
      liq_color color = colors[x];
      indices[x] = find_nearest(indexer, color);
      int miss = measure(color, indexer->palette.entries[indices[x]]);
      int by = dither[y % 4][x % 4];
      if (miss > FLAT_MISS)
        indices[x] = find_nearest(
            indexer, (liq_color){nudge(color.r, by), nudge(color.g, by), nudge(color.b, by), 0});
      total += miss;
    }
  }
  return (double)total / frame->width / frame->height;
}

static bool is_outworn(const LiftIndexer *indexer, double miss) {
  double bearable = 2 * indexer->first_miss + 8;
  return miss > (indexer->age < LEAST_LIFETIME ? 10 : 1) * bearable;
}

gboolean lift_indexer_draw(LiftIndexer *indexer, const AVFrame *from, GError **error) {
  if (!lift_ffmpeg_check(av_frame_make_writable(indexer->frame), error))
    return FALSE;
  if (indexer->palette.count == 0 || is_outworn(indexer, map_pixels(indexer, from))) {
    choose_palette(indexer, from);
    indexer->first_miss = map_pixels(indexer, from);
  }
  indexer->age++;

  guint32 *colors = (guint32 *)indexer->frame->data[1];
  for (guint i = 0; i < AVPALETTE_COUNT; i++) {
    liq_color color = i < indexer->palette.count ? indexer->palette.entries[i] : (liq_color){0};
    colors[i] = 0xff000000U | color.r << 16 | color.g << 8 | color.b;
  }
  return TRUE;
}

AVFrame *lift_indexer_get_frame(LiftIndexer *indexer) {
  return indexer->frame;
}

void lift_indexer_free(LiftIndexer *indexer) {
  av_frame_free(&indexer->frame);
  g_free(indexer);
}
