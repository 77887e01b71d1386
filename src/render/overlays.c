#include "render/overlays.h"

#include "base/number.h"
#include "base/units.h"
#include "render/easing.h"
#include "render/likeness.h"
#include "render/strokes.h"

#include <glib/gi18n-lib.h>

static const LiftColor WHITE = {1, 1, 1};
static const LiftColor INK = {0.1, 0.13, 0.18};
static const LiftColor TRAIL_COLOR = {1, 0.88, 0.3};

static const double CALM = 0.05; /* m/s */

static const double DIAL_RADIUS = 24; /* logical pixels */

typedef enum {
  FORCE_LIFT,
  FORCE_WEIGHT,
  FORCE_NET,
  FORCE_COUNT
} Force;

static const struct {
  const char *name;
  LiftColor color; /* that stands out from rust as well as from grass */
  double start;    /* from the centre of mass, in reaches */
} FORCES[] = {
    [FORCE_LIFT] = {N_("Lift"), {0.05, 0.5, 0.95}, 0.4},
    [FORCE_WEIGHT] = {N_("Weight"), {0.42, 0.16, 0.62}, 0.13},
    [FORCE_NET] = {N_("Net"), {0, 0.8, 0.45}, 0},
};

static bool shows(const LiftScene *scene, LiftOverlay overlay) {
  return scene->overlays & overlay;
}

/* They give way to the three forces, for which they would be mistaken. */
static bool shows_axes(const LiftScene *scene) {
  return shows(scene, LIFT_OVERLAY_AXES) &&
         !(scene->has_forces && shows(scene, LIFT_OVERLAY_THRUST));
}

static bool shows_wind(const LiftScene *scene) {
  return shows(scene, LIFT_OVERLAY_WIND) && lift_vec3_length(scene->wind) >= CALM;
}

/* How many metres a pixel spans at a position. */
static double get_pixel_size(const LiftView *view, LiftVec3 position) {
  return lift_vec3_distance(view->eye, position) / view->focal_length;
}

/* Arrows */

static LiftArrow get_axis_arrow(const LiftScene *scene, int axis) {
  LiftMat3 body = lift_quat_to_matrix(scene->attitude);
  const LiftVec3 directions[] = {body.x, body.y, body.z};
  double sign = axis > 0 && scene->frame == LIFT_FRAME_NED ? -1 : 1;
  double reach = scene->shape.reach;
  return (LiftArrow){scene->position, lift_vec3_scale(directions[axis], sign),
                     (axis == 2 ? 0.85 : 1.1) * reach, 0.012 * reach, lift_palette_axis(axis)};
}

static LiftArrow get_rotor_arrow(const LiftScene *scene, int rotor) {
  const LiftShape *shape = &scene->shape;
  LiftMat3 body = lift_quat_to_matrix(scene->attitude);
  LiftVec3 hub = lift_vec3_add(scene->position, lift_mat3_apply(&body, shape->hubs[rotor]));
  double spread = lift_likeness_get(shape)->thrust_spread * shape->rotor_radius;
  hub = lift_vec3_add_scaled(hub, body.y, rotor % 2 ? -spread : spread);
  return (LiftArrow){
      lift_vec3_add_scaled(hub, body.z, shape->rotor_rise + 0.1 * shape->rotor_radius),
      body.z,
      0.4 * shape->reach * CLAMP(scene->rotors[rotor].thrust, 0, 4),
      fmin(0.016 * shape->reach, 0.07 * shape->rotor_radius),
      lift_palette_rotor(rotor),
  };
}

/* All to one scale. Lift and weight start clear of the vehicle, and their sum stands beside them.
 */
static LiftArrow get_force_arrow(const LiftScene *scene, const LiftView *view, Force force) {
  const LiftVec3 forces[] = {scene->lift, scene->weight, lift_vec3_add(scene->lift, scene->weight)};
  double reach = scene->shape.reach;
  LiftVec3 direction = lift_vec3_unit(forces[force]);
  LiftVec3 base = lift_vec3_add_scaled(scene->position, direction, FORCES[force].start * reach);
  if (force == FORCE_NET) {
    base = lift_vec3_add_scaled(base, view->axes.y, -1.02 * reach);
    base.z += 0.62 * reach;
  }
  return (LiftArrow){base, direction, 0.95 * reach * fmin(lift_vec3_length(forces[force]), 4),
                     0.022 * reach, FORCES[force].color};
}

static int count_thrust_arrows(const LiftScene *scene) {
  if (!shows(scene, LIFT_OVERLAY_THRUST))
    return 0;
  return scene->has_forces ? FORCE_COUNT : scene->shape.rotor_count;
}

static LiftArrow get_thrust_arrow(const LiftScene *scene, const LiftView *view, int index) {
  return scene->has_forces ? get_force_arrow(scene, view, index) : get_rotor_arrow(scene, index);
}

void lift_overlays_add_parts(const LiftScene *scene, const LiftView *view, GArray *parts) {
  if (view->onboard)
    return;
  for (int axis = 0; shows_axes(scene) && axis < 3; axis++) {
    LiftArrow arrow = get_axis_arrow(scene, axis);
    lift_parts_add_arrow(parts, &arrow);
  }
  for (int i = 0; i < count_thrust_arrows(scene); i++) {
    LiftArrow arrow = get_thrust_arrow(scene, view, i);
    lift_parts_add_arrow(parts, &arrow);
  }
}

/* Strokes */

static void add_trail(LiftStrokes *strokes, const LiftScene *scene) {
  LiftKnot knots[LIFT_TRAIL_POINTS + 1];
  int count = scene->trail_count;
  for (int i = 0; i < count; i++)
    knots[i] = (LiftKnot){scene->trail[i], lift_ease(0, 0.7 * count, i)};
  knots[count] = (LiftKnot){scene->position, 1};
  /* The dark edge keeps it legible against the sky. */
  lift_strokes_add_path(strokes, knots, count + 1, (LiftStrokePen){INK, 0.22, 5});
  lift_strokes_add_path(strokes, knots, count + 1, (LiftStrokePen){TRAIL_COLOR, 0.95, 3});
}

static void add_flight(LiftStrokes *strokes, const LiftSceneFlight *flight) {
  LiftKnot knots[LIFT_PATH_POINTS];
  for (int i = 0; i < flight->path_count; i++)
    knots[i] = (LiftKnot){flight->path[i], 1};
  lift_strokes_add_path(strokes, knots, flight->path_count,
                        flight->is_ghost ? (LiftStrokePen){WHITE, 0.55, 2}
                                         : (LiftStrokePen){TRAIL_COLOR, 0.7, 1.8});
}

/* A ring with a pointer for the heading, on a stem that shows where it is over the ground. */
static void add_target(LiftStrokes *strokes, const LiftScene *scene) {
  double reach = scene->shape.reach;
  double radius = fmax(1.12 * reach, 12 * get_pixel_size(strokes->view, scene->target));
  /* It steps back once the vehicle has arrived. */
  double away = lift_ease(reach, 4 * reach, lift_vec3_distance(scene->position, scene->target));
  double opacity = lift_mix(0.5, 0.95, away);

  LiftVec3 foot = {scene->target.x, scene->target.y, lift_scene_get_floor(scene, scene->target)};
  lift_strokes_add_line(strokes, scene->target, foot, (LiftStrokePen){WHITE, 0.55 * opacity, 1.3});
  lift_strokes_add_ring(strokes, foot, 0.3 * radius, (LiftStrokePen){WHITE, 0.7 * opacity, 1.5});

  LiftKnot pointer[3];
  for (int i = 0; i < 3; i++) {
    double angle = scene->target_heading + 0.17 * (i - 1);
    LiftVec3 outward = {cos(angle), sin(angle), 0};
    pointer[i] =
        (LiftKnot){lift_vec3_add_scaled(scene->target, outward, (i == 1 ? 1.28 : 1) * radius), 1};
  }
  const LiftStrokePen pens[] = {{INK, 0.35 * away, 4.5}, {WHITE, opacity, 2}};
  for (size_t i = 0; i < G_N_ELEMENTS(pens); i++) {
    lift_strokes_add_ring(strokes, scene->target, radius, pens[i]);
    lift_strokes_add_path(strokes, pointer, G_N_ELEMENTS(pointer), pens[i]);
  }
}

/* A dot, and dashes from it to the target: the way that is still to go. */
static void add_setpoint(LiftStrokes *strokes, const LiftScene *scene) {
  LiftVec3 way = lift_vec3_sub(scene->setpoint, scene->target);
  double length = lift_vec3_length(way);
  LiftVec3 direction = lift_vec3_unit(way);
  /* Counted from the target, the dashes stand still. Only those near the vehicle can be seen. */
  double period = 0.6 * scene->shape.reach;
  double last = floor(length / period);
  for (int i = 0; i < 200 && i <= last; i++) {
    double start = (last - i) * period;
    lift_strokes_add_line(
        strokes, lift_vec3_add_scaled(scene->target, direction, start),
        lift_vec3_add_scaled(scene->target, direction, fmin(start + period / 2, length)),
        (LiftStrokePen){WHITE, 0.8, 1.6});
  }

  LiftVec3 seen = lift_view_see(strokes->view, scene->setpoint);
  if (seen.x > strokes->near && !strokes->view->onboard) {
    LiftPoint center = lift_view_project(strokes->view, seen);
    lift_strokes_add_dot(strokes, center, (LiftStrokePen){INK, 0.6, 11});
    lift_strokes_add_dot(strokes, center, (LiftStrokePen){WHITE, 1, 8});
  }
}

static double get_fraction(double value) {
  return value - floor(value);
}

/* Streaks that blow past the vehicle: longer, faster and brighter in a stronger wind. */
static void add_wind_streaks(LiftStrokes *strokes, const LiftScene *scene) {
  double speed = lift_vec3_length(scene->wind);
  double reach = scene->shape.reach;
  double strength = speed / (speed + 5);
  LiftVec3 direction = lift_vec3_unit(scene->wind);
  LiftCrossSection square =
      lift_cross_section_across(scene->position, direction, 3 * reach, 1.6 * reach, NULL);
  LiftStrokePen pen = {WHITE, 0.85 * sqrt(strength), 1.6};

  for (int i = 0; i < 22; i++) {
    /* Multiples of irrational numbers scatter evenly. Each life starts somewhere new. */
    double life = 1.1 * scene->time + 0.618034 * i;
    double age = get_fraction(life);
    double seed = i + 22 * floor(life);
    LiftVec3 head =
        lift_vec3_add_scaled(square.center, square.across, 2 * get_fraction(0.754878 * seed) - 1);
    head = lift_vec3_add_scaled(head, square.up, 2 * get_fraction(0.569840 * seed) - 1);
    double start = 3 * (get_fraction(0.414214 * seed) - 0.5);
    head = lift_vec3_add_scaled(head, direction, (start + 9 * strength * (age - 0.5)) * reach);
    LiftVec3 tail = lift_vec3_add_scaled(head, direction, -2.2 * strength * reach);
    const LiftKnot knots[] = {{tail, 0}, {head, sin(G_PI * age)}};
    if (head.z > lift_scene_get_floor(scene, head))
      lift_strokes_add_path(strokes, knots, G_N_ELEMENTS(knots), pen);
  }
}

static LiftPoint get_dial_center(const LiftView *view) {
  return (LiftPoint){view->width - DIAL_RADIUS - 20, DIAL_RADIUS + 14};
}

/* The wind as on a map that is turned so that the camera looks up it. */
static void add_wind_dial(LiftStrokes *strokes, const LiftScene *scene) {
  LiftVec3 left = lift_vec3_unit(lift_vec3_horizontal(strokes->view->axes.y));
  LiftVec3 wind = lift_vec3_scale(lift_vec3_unit(scene->wind), 0.72 * DIAL_RADIUS);
  LiftPoint arm = {-lift_vec3_dot(wind, left), -lift_vec3_cross(wind, left).z};
  LiftPoint center = get_dial_center(strokes->view);
  LiftPoint tail = {center.x - arm.x, center.y - arm.y};
  LiftPoint neck = {center.x + 0.15 * arm.x, center.y + 0.15 * arm.y};
  LiftPoint tip = {center.x + arm.x, center.y + arm.y};

  lift_strokes_add_dot(strokes, center, (LiftStrokePen){INK, 0.62, 2 * DIAL_RADIUS});
  lift_strokes_add_wedge(strokes, tail, neck, (LiftStrokePen){WHITE, 1, 4}, 4);
  lift_strokes_add_wedge(strokes, neck, tip, (LiftStrokePen){WHITE, 1, 15}, 0);
}

void lift_overlays_add_strokes(const LiftScene *scene, const LiftView *view, GArray *vertices) {
  if (view->bare)
    return;
  LiftStrokes strokes = {view, 0.9 * scene->shape.reach, vertices};
  for (int i = 0; i < scene->flight_count && shows(scene, LIFT_OVERLAY_TRAIL); i++)
    add_flight(&strokes, &scene->flights[i]);
  if (shows(scene, LIFT_OVERLAY_TRAIL))
    add_trail(&strokes, scene);
  if (shows(scene, LIFT_OVERLAY_SETPOINT) && scene->has_target) {
    add_target(&strokes, scene);
    add_setpoint(&strokes, scene);
  }
  if (shows_wind(scene)) {
    add_wind_streaks(&strokes, scene);
    add_wind_dial(&strokes, scene);
  }
}

/* Labels */

typedef struct {
  const LiftView *view;
  LiftLabel *labels;
  int count;
} Labels;

/* About how far the round ends of a badge are from its middle. */
static double get_stretch(const LiftView *view, const char *text) {
  return 3.5 * (1 + view->boldness) * (double)(g_utf8_strlen(text, -1) - 1);
}

static void add_label(Labels *list, LiftPoint center, LiftColor color, const char *text) {
  double margin = lift_overlays_get_label_size(list->view) / 2;
  bool inside = center.x >= margin && center.x <= list->view->width - margin &&
                center.y >= margin && center.y <= list->view->height - margin;
  if (!inside)
    return;
  for (int i = 0; i < list->count; i++) {
    const LiftLabel *other = &list->labels[i];
    double apart = fabs(other->center.x - center.x) - get_stretch(list->view, text) -
                   get_stretch(list->view, other->text);
    if (hypot(fmax(apart, 0), other->center.y - center.y) <
        lift_overlays_get_label_size(list->view))
      return;
  }

  LiftLabel *label = &list->labels[list->count++];
  *label = (LiftLabel){.center = center, .color = color};
  g_strlcpy(label->text, text, sizeof label->text);
}

static void label_arrow(Labels *list, LiftArrow arrow, const char *text) {
  double gap =
      0.8 * lift_overlays_get_label_size(list->view) * get_pixel_size(list->view, arrow.base);
  LiftVec3 seen = lift_view_see(
      list->view, lift_vec3_add_scaled(arrow.base, arrow.direction, arrow.length + gap));
  if (seen.x > 0)
    add_label(list, lift_view_project(list->view, seen), arrow.color, text);
}

/* A word stands beside its arrow, where it neither covers the tip nor jumps when that turns round.
 * The sum keeps its word when it is nothing, as that is the lesson of a hover. */
static void label_force(Labels *list, const LiftScene *scene, Force force) {
  LiftArrow arrow = get_force_arrow(scene, list->view, force);
  LiftVec3 middle = lift_vec3_add_scaled(arrow.base, arrow.direction, arrow.length / 2);
  LiftVec3 seen = lift_view_see(list->view, force == FORCE_NET ? arrow.base : middle);
  if (seen.x <= 0 || (arrow.length == 0 && force != FORCE_NET))
    return;
  const char *text = _(FORCES[force].name);
  LiftPoint center = lift_view_project(list->view, seen);
  double gap = get_stretch(list->view, text) + lift_overlays_get_label_size(list->view) +
               arrow.radius / get_pixel_size(list->view, middle);
  /* On the side from which the arrow leans away. */
  center.x += lift_vec3_dot(arrow.direction, list->view->axes.y) > 0.3 ? gap : -gap;
  add_label(list, center, arrow.color, text);
}

int lift_overlays_get_labels(const LiftScene *scene, const LiftView *view,
                             LiftLabel labels[LIFT_MAX_LABELS]) {
  if (view->bare)
    return 0;
  Labels list = {view, labels, 0};
  if (shows_wind(scene)) {
    LiftPoint dial = get_dial_center(view);
    g_autofree char *text = g_strjoin(" ", lift_number_fixed(lift_vec3_length(scene->wind), 1).text,
                                      lift_unit_get_symbol(LIFT_METRE_PER_SECOND), NULL);
    add_label(&list, (LiftPoint){dial.x, dial.y + DIAL_RADIUS + 13}, INK, text);
  }

  /* Labels would bury a vehicle that is not much larger than they are. */
  if (view->onboard || scene->shape.reach < 2.5 * lift_overlays_get_label_size(view) *
                                                get_pixel_size(view, scene->position))
    return list.count;
  for (int i = 0; i < count_thrust_arrows(scene); i++) {
    if (scene->has_forces)
      label_force(&list, scene, i);
    else
      label_arrow(&list, get_rotor_arrow(scene, i), lift_number_text(i + 1).text);
  }
  static const char *const axis_names[] = {"x", "y", "z"};
  for (int axis = 0; shows_axes(scene) && axis < 3; axis++)
    label_arrow(&list, get_axis_arrow(scene, axis), axis_names[axis]);
  return list.count;
}
