#include "app/pointer.h"

#include "app/widgets.h"

#include <math.h>
#include <stdbool.h>

static const double ripple_time = 0.45; /* s */
static const double held_radius = 13, ripple_radius = 30;

/* Clockwise from the tip. */
static const graphene_point_t outline[] = {{0, 0},        {13, 13},      {7.5F, 13.5F}, {10.5F, 20},
                                           {7.5F, 21.5F}, {4.5F, 14.5F}, {0, 18.5F}};

struct LiftPointer {
  gulong hook;
  GdkSurface *surface; /* weak; NULL while it is over none */
  graphene_point_t place;
  bool is_held;
  GskRenderNode *arrow, *disc; /* around the origin */

  /* The last click, which is fixed in the picture when it is first drawn: a menu may then close. */
  gint64 click_time;
  bool click_is_placed;
  graphene_point_t click, drawn_place;
};

static void follow(LiftPointer *pointer, GdkEvent *event) {
  double x = 0;
  double y = 0;
  gdk_event_get_position(event, &x, &y);
  pointer->place = GRAPHENE_POINT_INIT((float)x, (float)y);
  g_set_weak_pointer(&pointer->surface, gdk_event_get_surface(event));
}

/* A hook, since GTK's own handler ends the signal. */
static gboolean on_event(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                         const GValue *arguments, void *data) {
  LiftPointer *pointer = data;
  GdkEvent *event = g_value_peek_pointer(&arguments[1]);
  GdkEventType type = gdk_event_get_event_type(event);
  bool presses = type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN;
  if (presses || type == GDK_MOTION_NOTIFY || type == GDK_ENTER_NOTIFY || type == GDK_TOUCH_UPDATE)
    follow(pointer, event);
  if (presses) {
    pointer->is_held = true;
    pointer->click_time = g_get_monotonic_time();
    pointer->click_is_placed = false;
  } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END) {
    pointer->is_held = false;
  } else if (type == GDK_MOTION_NOTIFY) { /* a release goes elsewhere after the window is dragged */
    pointer->is_held &= (gdk_event_get_modifier_state(event) &
                         (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)) != 0;
  } else if (type == GDK_LEAVE_NOTIFY && !pointer->is_held &&
             gdk_event_get_surface(event) == pointer->surface &&
             gdk_crossing_event_get_mode(event) == GDK_CROSSING_NORMAL) {
    g_clear_weak_pointer(&pointer->surface);
  }
  return TRUE;
}

static GskRenderNode *draw_arrow(void) {
  GskRenderNode *node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-3, -4, 20, 28));
  cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
  for (size_t i = 0; i < G_N_ELEMENTS(outline); i++)
    cairo_line_to(cairo, outline[i].x, outline[i].y);
  cairo_close_path(cairo);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width(cairo, 3);
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_stroke_preserve(cairo);
  cairo_set_source_rgb(cairo, 0, 0, 0);
  cairo_fill(cairo);
  cairo_destroy(cairo);
  return node;
}

/* Amber with a dark edge, which shows on the sky as on a form. */
static GskRenderNode *draw_mark(double radius, double opacity) {
  float reach = ceilf((float)radius) + 2;
  GskRenderNode *node =
      gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-reach, -reach, 2 * reach, 2 * reach));
  cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
  cairo_arc(cairo, 0, 0, radius, 0, 2 * G_PI);
  cairo_set_source_rgba(cairo, 1, 0.8, 0, 0.55 * opacity);
  cairo_fill_preserve(cairo);
  cairo_set_source_rgba(cairo, 0.85, 0.45, 0, opacity);
  cairo_stroke(cairo);
  cairo_destroy(cairo);
  return node;
}

LiftPointer *lift_pointer_new(GdkSurface *surface) {
  LiftPointer *pointer = g_new0(LiftPointer, 1);
  pointer->arrow = draw_arrow();
  pointer->disc = draw_mark(held_radius, 1);
  pointer->hook =
      g_signal_add_emission_hook(lift_surface_get_event_signal(), 0, on_event, pointer, NULL);

  GdkSeat *seat = surface ? gdk_display_get_default_seat(gdk_surface_get_display(surface)) : NULL;
  GdkDevice *device = seat ? gdk_seat_get_pointer(seat) : NULL;
  double x = 0;
  double y = 0;
  if (device && gdk_surface_get_device_position(surface, device, &x, &y, NULL)) {
    g_set_weak_pointer(&pointer->surface, surface);
    pointer->place = GRAPHENE_POINT_INIT((float)x, (float)y);
  }
  return pointer;
}

void lift_pointer_free(LiftPointer *pointer) {
  g_signal_remove_emission_hook(lift_surface_get_event_signal(), pointer->hook);
  g_clear_weak_pointer(&pointer->surface);
  gsk_render_node_unref(pointer->arrow);
  gsk_render_node_unref(pointer->disc);
  g_free(pointer);
}

static void add_at(GPtrArray *nodes, GskRenderNode *node, graphene_point_t place) {
  g_autoptr(GskTransform) move =
      gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT(roundf(place.x), roundf(place.y)));
  g_ptr_array_add(nodes, move ? gsk_transform_node_new(node, move) : gsk_render_node_ref(node));
}

GskRenderNode *lift_pointer_draw(LiftPointer *pointer, LiftPlaceFunc locate, void *data) {
  graphene_point_t place = pointer->place;
  bool is_there = pointer->surface && locate(pointer->surface, &place, data);
  if (is_there)
    pointer->drawn_place = place;
  if (!pointer->click_is_placed)
    pointer->click = pointer->drawn_place;
  pointer->click_is_placed = true;

  g_autoptr(GPtrArray) nodes =
      g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);
  double age =
      (double)(g_get_monotonic_time() - pointer->click_time) / G_USEC_PER_SEC / ripple_time;
  if (pointer->click_time && age < 1) {
    g_autoptr(GskRenderNode) ripple =
        draw_mark(held_radius + (ripple_radius - held_radius) * sqrt(age), 1 - age);
    add_at(nodes, ripple, pointer->click);
  }
  if (is_there && pointer->is_held)
    add_at(nodes, pointer->disc, place);
  if (is_there)
    add_at(nodes, pointer->arrow, place);
  return gsk_container_node_new((GskRenderNode **)nodes->pdata, nodes->len);
}
