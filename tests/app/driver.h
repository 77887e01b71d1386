/* Drives the real window with the X server's own pointer and keyboard. */
#pragma once

#include "app/window.h"
#include "support/asserts.h"
#include "support/process.h"

/* Runs xdotool with printf-style arguments, and expects it to succeed. */
#define XDOTOOL(...) \
  lift_outcome_free(lift_outcome_expect(lift_run_shell("xdotool " __VA_ARGS__), 0))

typedef struct {
  LiftWindow *window;
  LiftSession *session;
} Driver;

/* Once, before the tests run. */
void driver_start_application(void);

/* A window at 1280 x 720, painted and paused. */
Driver driver_open(const char *source, const char *override);
/* Also forgets its layout and its unsaved edits. */
void driver_close(Driver *driver);
/* For a window that is closing. */
void driver_wait_for_end(Driver *driver);

static inline const LiftState *driver_state(const Driver *driver) {
  return lift_session_get_state(driver->session);
}

/* Runs the main loop until the condition holds; a minute without it fails the test. */
#define WAIT_UNTIL(condition)                                                        \
  for (gint64 deadline = g_get_monotonic_time() + G_TIME_SPAN_MINUTE; !(condition);) \
  driver_spin(deadline, G_STRLOC ": " #condition)
void driver_spin(gint64 deadline, const char *what);

/* Until a frame with all changes so far has been painted. */
void driver_paint(const Driver *driver);

/* The visible widget whose name is this, or whose label or tooltip starts with it; or NULL. */
GtkWidget *driver_find(const Driver *driver, const char *text);
GtkWidget *driver_find_type(void *within, GType type);

/* In the pixels of the screen and of a recording. */
GdkRectangle driver_locate(const Driver *driver, GtkWidget *widget);

/* At a fraction of the widget's width. */
void driver_click_at(const Driver *driver, GtkWidget *widget, double fraction);
void driver_click(const Driver *driver, const char *text);
/* From the middle of a widget, to the right and down, with frames painted on the way. */
void driver_drag(const Driver *driver, GtkWidget *widget, int x, int y);
void driver_press(const char *keys);
/* Types wherever the focus is; a final newline is Enter. */
void driver_write(const char *text);
/* Shows a window and gives it the keyboard. */
void driver_focus(GtkWindow *window);
/* Until a dialog of the type has opened, or all dialogs have closed; then that dialog, or the
 * window, has the keyboard. */
void driver_wait_for_dialog(GType type);
void driver_wait_for_focus(const Driver *driver);
/* Answers the file chooser that is opening, with a name in the working folder. */
void driver_choose_file(const char *name);
/* Replaces the text of the entry in a row, without entering it. */
GtkEditable *driver_type(const Driver *driver, const char *row, const char *text);
void driver_act(const Driver *driver, const char *detailed_action);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Driver, driver_close)
