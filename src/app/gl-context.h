/* What the panes that draw with OpenGL share. */
#pragma once

#include <adwaita.h>

/* Realized, and of whichever kind the display prefers. */
GdkGLContext *lift_gl_context_new(GdkDisplay *display, GError **error);

/* A page for the place of such a pane; hidden until it is given a failure. */
GtkWidget *lift_gl_notice_new(void);

/* `comfort` says what still works. */
void lift_gl_notice_show(GtkWidget *notice, const char *comfort, const GError *error);
