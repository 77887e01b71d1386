#include "control/mixer.h"

/* a += b * factor */
static void add_scaled(double *a, const double *b, double factor, int count) {
  for (int i = 0; i < count; i++)
    a[i] += b[i] * factor;
}

/* Extends the pseudo-inverse of the axes before this one by it, as in Greville's method. */
static void invert_axis(LiftMixer *mixer, int axis) {
  int count = mixer->rotor_count;
  const double *effect = mixer->effects[axis];
  double overlaps[LIFT_MIX_AXES];
  double own[LIFT_MAX_ROTORS] = {0}; /* the part that the earlier axes cannot give */

  add_scaled(own, effect, 1, count);
  for (int earlier = 0; earlier < axis; earlier++) {
    overlaps[earlier] = lift_dot(effect, mixer->shares[earlier], count);
    add_scaled(own, mixer->effects[earlier], -overlaps[earlier], count);
  }

  double squared = lift_dot(own, own, count);
  mixer->controls[axis] =
      squared > 1e-12 * lift_dot(effect, effect, count) && isfinite(1 / squared);
  if (!mixer->controls[axis])
    return;
  add_scaled(mixer->shares[axis], own, 1 / squared, count);
  for (int earlier = 0; earlier < axis; earlier++)
    add_scaled(mixer->shares[earlier], mixer->shares[axis], -overlaps[earlier], count);
}

void lift_mixer_init(LiftMixer *mixer, const LiftMultirotor *model, double density) {
  const LiftShape *shape = &model->shape;
  double thrust = density * model->thrust_coefficient;
  *mixer = (LiftMixer){.rotor_count = shape->rotor_count};
  for (int i = 0; i < shape->rotor_count; i++) {
    mixer->effects[LIFT_MIX_THRUST][i] = thrust;
    mixer->effects[LIFT_MIX_ROLL][i] = thrust * shape->hubs[i].y;
    mixer->effects[LIFT_MIX_PITCH][i] = -thrust * shape->hubs[i].x;
    mixer->effects[LIFT_MIX_YAW][i] = density * model->torque_coefficient * shape->spins[i];
  }
  mixer->controls_all = true;
  for (int axis = 0; axis < LIFT_MIX_AXES; axis++) {
    invert_axis(mixer, axis);
    mixer->controls_all &= mixer->controls[axis];
  }
}

/* Limits on squared speed. */
typedef struct {
  double low, high;
} Band;

/* The largest part of the tilting that fits into the band at some thrust. */
static double fit_tilt(const LiftMixer *mixer, const double *tilt, Band band) {
  const double *lift = mixer->shares[LIFT_MIX_THRUST];
  double part = 1;
  for (int i = 0; i < mixer->rotor_count; i++)
    for (int j = 0; j < mixer->rotor_count; j++) {
      /* Rotor i asks for enough thrust to reach the floor, and j must stay under the ceiling. */
      double spread = tilt[j] * lift[i] - tilt[i] * lift[j];
      double room = band.high * lift[i] - band.low * lift[j];
      if (lift[i] > 0 && lift[j] > 0 && spread * part > room && spread > 0)
        part = MAX(room, 0) / spread;
    }
  return part;
}

/* The amount of a direction nearest to the wanted one that keeps `base` within the band. */
static double fit(const double *base, const double *direction, int count, Band band,
                  double wanted) {
  for (int i = 0; i < count; i++) {
    double result = base[i] + direction[i] * wanted;
    if (direction[i] != 0 && (result < band.low || result > band.high))
      wanted = ((result < band.low ? band.low : band.high) - base[i]) / direction[i];
  }
  return wanted;
}

static double find_tilt(const LiftMixer *mixer, const LiftWrench *wanted, int rotor) {
  return mixer->shares[LIFT_MIX_ROLL][rotor] * wanted->moment.x +
         mixer->shares[LIFT_MIX_PITCH][rotor] * wanted->moment.y;
}

static void desaturate(const LiftMixer *mixer, const LiftWrench *wanted, Band band,
                       double *speeds) {
  int count = mixer->rotor_count;
  double tilt[LIFT_MAX_ROTORS];
  double squares[LIFT_MAX_ROTORS];
  for (int i = 0; i < count; i++)
    tilt[i] = find_tilt(mixer, wanted, i);
  double part = fit_tilt(mixer, tilt, band);
  for (int i = 0; i < count; i++)
    squares[i] = tilt[i] * part;

  const double *lift = mixer->shares[LIFT_MIX_THRUST];
  add_scaled(squares, lift, fit(squares, lift, count, band, wanted->thrust), count);
  for (int i = 0; i < count; i++)
    squares[i] = CLAMP(squares[i], band.low, band.high);

  const double *yaw = mixer->shares[LIFT_MIX_YAW];
  add_scaled(squares, yaw, fit(squares, yaw, count, band, wanted->moment.z), count);
  for (int i = 0; i < count; i++)
    speeds[i] = sqrt(CLAMP(squares[i], band.low, band.high));
}

/* Returns whether all are within the band. */
LIFT_IN_PLACE bool share_out(int count, const LiftMixer *mixer, const LiftWrench *wanted, Band band,
                             double *restrict speeds) {
  double squares[LIFT_MAX_ROTORS];
  for (int i = 0; i < count; i++) {
    squares[i] = find_tilt(mixer, wanted, i) + mixer->shares[LIFT_MIX_THRUST][i] * wanted->thrust +
                 mixer->shares[LIFT_MIX_YAW][i] * wanted->moment.z;
    speeds[i] = sqrt(squares[i]);
  }
  for (int i = 0; i < count; i++)
    if (!(squares[i] >= band.low && squares[i] <= band.high))
      return false;
  return true;
}

bool lift_mixer_mix(const LiftMixer *mixer, const LiftWrench *wanted, double min_speed,
                    double max_speed, double *speeds) {
  Band band = {min_speed * min_speed, max_speed * max_speed};
  bool fits = LIFT_FOR_ROTORS(share_out, mixer->rotor_count, mixer, wanted, band, speeds);
  if (!fits)
    desaturate(mixer, wanted, band, speeds);
  return fits;
}

LiftWrench lift_mixer_unmix(const LiftMixer *mixer, const double *speeds) {
  LiftWrench wrench = {0};
  for (int i = 0; i < mixer->rotor_count; i++) {
    double squared = speeds[i] * speeds[i];
    wrench.thrust += mixer->effects[LIFT_MIX_THRUST][i] * squared;
    wrench.moment.x += mixer->effects[LIFT_MIX_ROLL][i] * squared;
    wrench.moment.y += mixer->effects[LIFT_MIX_PITCH][i] * squared;
    wrench.moment.z += mixer->effects[LIFT_MIX_YAW][i] * squared;
  }
  return wrench;
}

double lift_mixer_authority(const LiftMixer *mixer, int axis, double thrust, double max_speed) {
  if (!mixer->controls[axis])
    return 0;
  double most = HUGE_VAL;
  for (int i = 0; i < mixer->rotor_count; i++) {
    double square = mixer->shares[LIFT_MIX_THRUST][i] * thrust;
    double room = fmin(square, max_speed * max_speed - square);
    if (mixer->shares[axis][i] != 0)
      most = fmin(most, MAX(room, 0) / fabs(mixer->shares[axis][i]));
  }
  return most;
}

double lift_mixer_get_load(const LiftMixer *mixer, int rotor) {
  return mixer->rotor_count * mixer->shares[LIFT_MIX_THRUST][rotor] *
         mixer->effects[LIFT_MIX_THRUST][rotor];
}
