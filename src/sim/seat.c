#include "sim/seat.h"

/* Within this factor of the vehicle's width, a model is taken to be of that very vehicle. */
static const double true_to_size = 1.35;

static LiftVec3 find_mean(const LiftVec3 *points, guint count) {
  LiftVec3 mean = {0};
  for (guint i = 0; i < count; i++)
    mean = lift_vec3_add_scaled(mean, points[i], 1.0 / count);
  return mean;
}

static double find_width(const LiftShape *shape) {
  double half = 0;
  for (int i = 0; i < shape->rotor_count; i++)
    half = fmax(half, fmax(fabs(shape->hubs[i].x), fabs(shape->hubs[i].y)) + shape->rotor_radius);
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    half = fmax(half, fmax(fabs(shape->feet[i].x), fabs(shape->feet[i].y)));
  return 2 * half;
}

/* For a model of this size in metres. */
static double choose_scale(const LiftWearer *wearer, LiftVec3 size) {
  if (!wearer->vehicle && !wearer->is_sized)
    return 1;
  if (!wearer->vehicle)
    return fmin(wearer->size.x / size.x, fmin(wearer->size.y / size.y, wearer->size.z / size.z));
  double scale = find_width(wearer->vehicle) / fmax(fmax(size.x, size.y), 0.5 * size.z);
  return scale < true_to_size && scale > 1 / true_to_size ? 1 : scale;
}

/* The box is the model's, upright and scaled. */
static LiftVec3 choose_shift(const LiftCostume *costume, const LiftWearer *wearer, LiftBox box,
                             const GArray *pivots) {
  const LiftShape *shape = wearer->vehicle;
  LiftVec3 shift = lift_vec3_scale(lift_box_get_middle(box), -1);
  if (shape && shape->rotor_count == 0)
    return shift;
  if (shape && (int)pivots->len >= shape->rotor_count) {
    LiftVec3 mean = find_mean((const LiftVec3 *)pivots->data, pivots->len);
    shift = lift_vec3_add_scaled(find_mean(shape->hubs, shape->rotor_count),
                                 lift_quat_rotate(costume->seat.turn, mean), -costume->scale);
  }
  shift.z = (shape ? shape->feet[0].z : -wearer->size.z / 2) - box.low.z;
  return shift;
}

void lift_seat_fit(LiftCostume *costume, const LiftFitting *fitting, const LiftWearer *wearer,
                   const GArray *pivots) {
  const LiftModel *model = costume->model;
  const LiftBundleParams *bundle = &model->manifest->params;
  costume->seat.turn =
      lift_upright_get_turn(fitting->up >= 0 ? (LiftAxis)fitting->up : lift_model_get_up(model),
                            lift_given_or(fitting->yaw, bundle->yaw));
  LiftBox box = lift_upright_measure(model->mesh, costume->seat.turn);
  LiftVec3 size = lift_vec3_scale(lift_box_get_size(box), bundle->factor);
  costume->scale = bundle->factor * lift_given_or(fitting->scale, choose_scale(wearer, size));
  box = lift_box_scale(box, costume->scale);

  LiftVec3 origin = {0, 0, wearer->vehicle ? 0 : -wearer->size.z / 2};
  LiftVec3 shift = lift_given(fitting->offset.x) ? lift_vec3_add(origin, fitting->offset)
                                                 : choose_shift(costume, wearer, box, pivots);
  costume->seat.shift = shift;
  for (int corner = 0; corner < 8; corner += 7) {
    LiftVec3 far = lift_vec3_add(lift_box_get_corner(box, corner), shift);
    costume->reach = fmax(costume->reach, fmax(fabs(far.x), fmax(fabs(far.y), fabs(far.z))));
  }
}

/* Centres the points and gives them a spread of 1, so that only their pattern is left. */
static void normalize(LiftVec3 *points, guint count) {
  LiftVec3 mean = find_mean(points, count);
  double spread = 0;
  for (guint i = 0; i < count; i++)
    spread += lift_vec3_distance(points[i], mean) / count;
  for (guint i = 0; i < count; i++)
    points[i] = lift_vec3_scale(lift_vec3_sub(points[i], mean), spread > 0 ? 1 / spread : 1);
}

void lift_seat_match_rotors(const LiftCostume *costume, const LiftShape *shape,
                            const GArray *pivots, int *rotors) {
  LiftShape own = *shape;
  g_autofree LiftVec3 *places = g_new(LiftVec3, pivots->len);
  for (guint i = 0; i < pivots->len; i++) {
    places[i] = lift_costume_place(costume, g_array_index(pivots, LiftVec3, i));
    rotors[i] = -1;
  }
  if ((int)pivots->len >= own.rotor_count) {
    normalize(places, pivots->len);
    normalize(own.hubs, own.rotor_count);
  }

  bool taken[LIFT_MAX_ROTORS] = {0};
  for (guint round = 0; round < pivots->len; round++) {
    guint best_pivot = 0;
    int best_rotor = 0;
    double least = INFINITY;
    for (guint i = 0; i < pivots->len; i++)
      for (int rotor = 0; rotors[i] < 0 && rotor < own.rotor_count; rotor++) {
        double distance = lift_vec3_distance(places[i], own.hubs[rotor]);
        if ((!taken[rotor] || (int)round >= own.rotor_count) && !(distance >= least)) {
          least = distance;
          best_pivot = i;
          best_rotor = rotor;
        }
      }
    rotors[best_pivot] = best_rotor;
    taken[best_rotor] = true;
  }
}
