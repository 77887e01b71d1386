/* A message across the top of the view, which stays until it is dismissed. It holds nothing up. */
#pragma once

#include <adwaita.h>

#define LIFT_TYPE_BANNER (lift_banner_get_type())
G_DECLARE_FINAL_TYPE(LiftBanner, lift_banner, LIFT, BANNER, GtkBox)

LiftBanner *lift_banner_new(void);

/* A button that calls `function(object)`. */
void lift_banner_add_button(LiftBanner *self, const char *label, GCallback function, void *object);

/* Plain text of any number of lines; without any, it hides. */
void lift_banner_show(LiftBanner *self, const char *text, bool is_error);
void lift_banner_hide(LiftBanner *self);
