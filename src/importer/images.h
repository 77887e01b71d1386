/* Decodes textures: TGA, PNG, JPEG, WebP and BMP, whatever their files are called. */
#pragma once

#include "importer/harvest.h"

/* Fails for a picture past the limit, without decoding it. */
gboolean lift_images_check_size(GBytes *file, GError **error);

/* Halves the picture until no side is longer than `side`. Without `has_holes` it is made opaque. */
gboolean lift_images_decode(GBytes *file, int side, bool has_holes, LiftImageData *image,
                            GError **error);
