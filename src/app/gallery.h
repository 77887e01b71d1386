/* A window with a card for each built-in scenario and vehicle. Main thread only.
 *
 * "chosen" (const char *name): the user has activated a card. The window then closes. */
#pragma once

#include <adwaita.h>

#define LIFT_TYPE_GALLERY (lift_gallery_get_type())
G_DECLARE_FINAL_TYPE(LiftGallery, lift_gallery, LIFT, GALLERY, AdwWindow)

/* Not yet presented. Closing destroys it. */
GtkWindow *lift_gallery_new(void);
