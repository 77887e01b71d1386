#include "video/dub.h"

#include "video/settings.h"

#include <string.h>

enum {
  MOST_SAMPLES = 60 * LIFT_SOUND_RATE,
  SLACK = LIFT_SOUND_RATE / 500, /* a miss that is left alone */
  REACH = LIFT_SOUND_RATE / 50,  /* one that is stretched away */
  SAMPLES_PER_STRETCH = 400,     /* 4 cents of pitch */
};

void lift_dub_init(LiftDub *dub) {
  *dub = (LiftDub){g_array_new(FALSE, TRUE, sizeof(float)), 0};
}

void lift_dub_clear(LiftDub *dub) {
  g_clear_pointer(&dub->samples, g_array_unref);
}

/* The first and last samples stay as they are, so that blocks join without a click. */
static void append_stretched(GArray *track, const float *samples, int count, int new_count) {
  for (int i = 0; i < new_count; i++) {
    double place = (double)i * (count - 1) / MAX(new_count - 1, 1);
    int before = (int)place;
    float rise = samples[MIN(before + 1, count - 1)] - samples[before];
    float sample = samples[before] + (float)(place - before) * rise;
    g_array_append_val(track, sample);
  }
}

void lift_dub_add(LiftDub *dub, const float *samples, int count, gint64 place) {
  gint64 gap = place - lift_dub_get_end(dub);
  if (place + count - dub->start > MOST_SAMPLES)
    return;
  if (ABS(gap) <= REACH && dub->samples->len + dub->start > 0) {
    int most = ABS(gap) > SLACK ? (count + SAMPLES_PER_STRETCH / 2) / SAMPLES_PER_STRETCH : 0;
    append_stretched(dub->samples, samples, count, count + (gap > 0 ? most : -most));
  } else if (gap >= 0) {
    g_array_set_size(dub->samples, dub->samples->len + (guint)gap);
    g_array_append_vals(dub->samples, samples, count);
  } else if (-gap < count) {
    g_array_append_vals(dub->samples, samples - gap, (guint)(count + gap));
  }
}

void lift_dub_take(LiftDub *dub, float *samples, int count) {
  g_array_set_size(dub->samples, MAX(dub->samples->len, (guint)count));
  memcpy(samples, dub->samples->data, count * sizeof *samples);
  g_array_remove_range(dub->samples, 0, count);
  dub->start += count;
}
