/* The one texture from which ground and sky are painted. */
#pragma once

#include <glib.h>

enum {
  LIFT_NOISE_SIZE = 512
};

/* Returns RGBA texels that tile seamlessly, the same every time. Each channel averages one half:
 * red is blades of grass, green is mottling, and blue and alpha are billows for clouds and hills.
 * Free them with g_free(). */
guint8 *lift_noise_new_texels(void);

/* From 0 to 1, and the same for the same seed. */
static inline double lift_noise_scatter(guint32 seed) {
  seed = (seed ^ seed >> 15) * 0x2c1b3c6dU;
  seed = (seed ^ seed >> 12) * 0x297a2d39U;
  return (double)(seed ^ seed >> 15) / G_MAXUINT32;
}
