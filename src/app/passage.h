/* Plain text that takes the height that it needs, and scrolls once it is long. It hides when empty.
 */
#pragma once

#include <gtk/gtk.h>

#define LIFT_TYPE_PASSAGE (lift_passage_get_type())
G_DECLARE_FINAL_TYPE(LiftPassage, lift_passage, LIFT, PASSAGE, GtkWidget)

LiftPassage *lift_passage_new(int most_height, const char *style);
void lift_passage_show(LiftPassage *self, const char *text);
