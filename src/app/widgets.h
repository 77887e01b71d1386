/* Small things that several panels need. */
#pragma once

#include "base/palette.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define LIFT_UI_PATH(name) "/org/liftscope/Liftscope/" name

/* Starts the function of a GActionEntry. */
#define LIFT_ACTION(name) \
  static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED, void *data)

/* The state of an action that is a switch. */
bool lift_action_is_on(GActionMap *actions, const char *name);

/* The same of one whose state is a string. */
char *lift_action_dup_word(GActionMap *actions, const char *name);

/* Text that changes often. It keeps its size, so that changing it lays nothing out anew. */
GtkWidget *lift_readout_new(int width_chars, float xalign);

/* A label that starts at the left and wraps, with a style class or NULL. */
GtkWidget *lift_label_new(const char *text, const char *style);

/* Sets a label's text, and hides the label if there is none. */
void lift_label_show_text(GtkLabel *label, const char *text);

/* The dot of colour that ties a control to its trace. */
GtkWidget *lift_color_key_new(LiftColor color);

void lift_widget_set_style(GtkWidget *widget, const char *style, gboolean wanted);

void lift_box_clear(GtkBox *box);

/* Draws an image with so many pixels to a logical one, and destroys it. */
void lift_snapshot_take_image(GtkSnapshot *snapshot, cairo_surface_t *image, double left,
                              double top, double density);

/* Calls a function for one key. */
GtkEventController *lift_key_controller_new(guint key, GdkModifierType modifiers,
                                            GtkShortcutFunc function, void *data);

/* Calls `function(widget)` once, when the changes so far have been laid out. */
void lift_widget_after_layout(void *widget, GCallback function);

/* Shows a new window over that of a widget, with which it ends, unless one of its type is
 * there to be raised instead. */
void lift_dialog_present(GtkWindow *window, void *widget);

/* Scrolls just far enough to show all of a widget, or its top if it is too tall. */
void lift_widget_reveal(GtkWidget *widget);
/* The same for all from one widget down to another. */
void lift_widget_reveal_span(GtkWidget *first, GtkWidget *last);

/* For a slider in a panel that scrolls: the wheel passes it by. */
void lift_range_ignore_gestures(GtkRange *range);

/* An item whose label is a user's text, for an action that takes a string. */
void lift_menu_add_item(GMenu *menu, const char *text, const char *action, const char *target);

/* For a caller that may be a handler of one of the window's widgets. */
void lift_window_destroy_soon(GtkWindow *window);

/* For an emission hook that hears the input of all windows. */
guint lift_surface_get_event_signal(void);

/* Calls a function with the path of each file that is dropped on a widget. */
typedef void (*LiftDroppedFunc)(void *widget, const char *path);
void lift_widget_take_drops(void *widget, LiftDroppedFunc dropped);
