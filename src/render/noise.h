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
