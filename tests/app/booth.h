/* A window of a test's own, under the X server's pointer. Places are logical pixels of a widget. */
#pragma once

#include "app/driver.h"
#include "app/pen.h"

/* Presents the window, and waits until it has the keyboard and is painted. */
void booth_present(GtkWindow *window);

/* Until all input so far has been handled, and a frame with its results has been painted. */
void booth_settle(void *widget);

/* Moves the pointer, runs further xdotool commands such as "click 1", and settles. */
void booth_point(void *widget, LiftPoint place, const char *commands);
void booth_press(void *widget, const char *keys);

void booth_use_dark_style(bool dark);

/* What a widget draws by itself, on nothing, at the display's scale. */
typedef struct {
  cairo_surface_t *image;
  int width, height; /* device pixels */
  int scale;
} Photo;

Photo photo_take(void *widget);
void photo_clear(Photo *photo);

/* Premultiplied ARGB. */
guint32 photo_get_pixel(const Photo *photo, int x, int y);

/* Whether a device pixel is opaque and of this colour. */
bool photo_has_color(const Photo *photo, int x, int y, LiftColor color);

/* All the pixels of one colour. */
typedef struct {
  double area;
  double left, top, right, bottom;
  LiftPoint middle; /* of those bounds */
} Patch;

Patch photo_find(const Photo *photo, LiftColor color);

/* The share of the pixels that differ visibly between two photos of one size. */
double photo_compare(const Photo *a, const Photo *b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Photo, photo_clear)
