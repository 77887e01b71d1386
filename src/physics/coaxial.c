#include "physics/coaxial.h"

#define LIFT_OWNER LiftCoaxialParams
const LiftSection lift_coaxial_section = LIFT_SECTION(LIFT_COAXIAL_PARAMS);
#undef LIFT_OWNER

/* The upper rotor turns counter-clockwise seen from above. */
static const double spins[] = {-1, 1};

/* All but the rotors takes Ingenuity's proportions, here over its rotors' radius. */
static const double lower_hub = 0.165;
static const double usual_leg = 0.397;
static const LiftVec3 fuselage = {0.1124, 0.1612, 0.1347};

LiftCraft lift_coaxial_get_craft(const LiftAirframe *airframe) {
  double radius = airframe->rotor.radius;
  double leg = lift_given_or(airframe->leg_length, usual_leg * radius);
  LiftShape shape = {
      .build = LIFT_BUILD_COAXIAL,
      .rotor_count = 2,
      .hubs = {{0, 0, lower_hub * radius + airframe->coaxial.spacing}, {0, 0, lower_hub * radius}},
      .spins = {spins[0], spins[1]},
      .rotor_radius = radius,
      .body = lift_vec3_scale(fuselage, radius),
  };
  shape.body.z = fmin(shape.body.z, 0.8 * leg);
  double stance = fmax(usual_leg * radius, 0.8 * leg);
  for (int i = 0; i < LIFT_FOOT_COUNT; i++)
    shape.feet[i] = lift_vec3(i < 2 ? stance : -stance, i % 3 == 0 ? stance : -stance, -leg);
  shape.reach = fmax(lift_vec3_length(shape.feet[0]), hypot(radius, shape.hubs[0].z));
  return lift_airframe_get_craft(airframe, &shape);
}

LiftCoaxial lift_coaxial_get_model(const LiftAirframe *airframe) {
  double radius = airframe->rotor.radius;
  return (LiftCoaxial){airframe->coaxial,
                       radius,
                       G_PI * radius * radius,
                       lower_hub * radius + airframe->coaxial.spacing / 2,
                       airframe->rotor.ground_effect ? radius : 0,
                       lift_vec3_scale(airframe->drag.frame, 1 / airframe->rotor.reference_density),
                       airframe->drag.rate_damping};
}

/* Per unit of density and disc area, the blades give a thrust of `still` - `loss` × the flow
 * through the disc, and momentum theory asks for 2 × the induced speed × the airspeed there. This
 * is the induced speed at which they agree, by Newton's method within a bracket. */
static double find_induced_speed(double still, double loss, double climb, double edgewise) {
  if (loss == 0)
    return 0;
  double low = fmin(still / loss - climb, 0);
  double high = fmax(still / loss - climb, 0);
  double induced = (low + high) / 2;
  for (int i = 0; i < 60; i++) {
    double through = climb + induced;
    double airspeed = sqrt(edgewise * edgewise + through * through) + 1e-12;
    double excess = 2 * induced * airspeed - (still - loss * through);
    *(excess > 0 ? &high : &low) = induced;
    double next = induced - excess / (2 * airspeed + 2 * induced * through / airspeed + loss);
    if (fabs(next - induced) <= 1e-9 * fabs(induced))
      return next;
    induced = next > low && next < high ? next : (low + high) / 2;
  }
  return induced;
}

/* The motors give nothing back. */
static double get_power(const LiftDisc *disc, const double *speeds) {
  return fmax(disc->torques[0] * speeds[0], 0) + fmax(disc->torques[1] * speeds[1], 0);
}

LiftDisc lift_coaxial_find_disc(const LiftCoaxial *model, double density, LiftVec3 airspeed,
                                const double *speeds, const LiftBladePitch *pitch) {
  const LiftCoaxialParams *params = &model->params;
  double slope = params->solidity * params->lift_slope / 4; /* each rotor has half the blades */
  double tips[2];
  double pushes[2];
  for (int i = 0; i < 2; i++) {
    tips[i] = speeds[i] * model->radius;
    pushes[i] = slope * tips[i] * (pitch->angles[i] - params->zero_lift_pitch) / 3;
  }
  double induced =
      find_induced_speed(pushes[0] * tips[0] + pushes[1] * tips[1], slope * (tips[0] + tips[1]) / 2,
                         airspeed.z, hypot(airspeed.x, airspeed.y));

  double air = density * model->area;
  LiftDisc disc = {0};
  for (int i = 0; i < 2; i++) {
    double thrust_over_tip = air * (pushes[i] - slope * (airspeed.z + induced) / 2);
    double torque =
        model->radius * (thrust_over_tip * (params->induced_factor * induced + airspeed.z) +
                         air * params->profile_power / 2 * tips[i] * tips[i]);
    /* The theory takes the flow's angle to be small, which it is not for a rotor that all but
     * stands. */
    if (tips[i] < fabs(airspeed.z + induced))
      torque *= tips[i] / fabs(airspeed.z + induced);
    double per_cyclic = air * params->cyclic_moment * tips[i] * tips[i] * model->radius;
    disc.thrusts[i] = thrust_over_tip * tips[i];
    disc.moment = lift_vec3_add(disc.moment, lift_vec3(per_cyclic * pitch->angles[LIFT_BLADE_ROLL],
                                                       per_cyclic * pitch->angles[LIFT_BLADE_PITCH],
                                                       spins[i] * torque));
    disc.torques[i] = torque;
  }
  disc.power = get_power(&disc, speeds);
  return disc;
}

LiftLoads lift_coaxial_loads(const LiftCoaxial *model, const LiftSurroundings *around,
                             const LiftBody *body, const double *speeds,
                             const LiftBladePitch *pitch, LiftDisc *disc) {
  LiftMat3 axes = lift_quat_to_matrix(body->attitude);
  LiftVec3 air = lift_mat3_apply_transposed(&axes, lift_vec3_sub(body->velocity, around->wind));
  double density = lift_surroundings_density(around, body->position.z);
  /* The blades meet the air at their speed on the mast, and the body's own about it. */
  const double through_air[] = {fmax(speeds[0] - spins[0] * body->rate.z, 0),
                                fmax(speeds[1] - spins[1] * body->rate.z, 0)};
  LiftDisc rotors = lift_coaxial_find_disc(model, density, air, through_air, pitch);
  rotors.power = get_power(&rotors, speeds);
  if (model->ground_effect_radius > 0) {
    double height = body->position.z + axes.z.z * model->height - around->surface;
    double nearness =
        model->ground_effect_radius / (4 * fmax(height, model->ground_effect_radius / 2));
    for (int i = 0; i < 2; i++)
      rotors.thrusts[i] /= 1 - nearness * nearness;
  }
  if (disc)
    *disc = rotors;

  LiftVec3 force =
      lift_vec3_scale(lift_vec3_multiply(model->frame_drag, air), -density * lift_vec3_length(air));
  force.z += rotors.thrusts[0] + rotors.thrusts[1];
  return (LiftLoads){force, lift_vec3_add_scaled(rotors.moment, body->rate, -model->rate_damping)};
}

LiftBladePitch lift_coaxial_limit_pitch(const LiftCoaxialParams *params, LiftBladePitch pitch) {
  for (int i = 0; i < LIFT_BLADE_AXES; i++)
    pitch.angles[i] = i < LIFT_BLADE_ROLL
                          ? CLAMP(pitch.angles[i], params->min_collective, params->max_collective)
                          : CLAMP(pitch.angles[i], -params->max_cyclic, params->max_cyclic);
  return pitch;
}

bool lift_coaxial_is_at_limit(const LiftCoaxialParams *params, const LiftBladePitch *pitch) {
  const double *angles = pitch->angles;
  double room = fmin(params->max_collective - fmax(angles[0], angles[1]),
                     fmin(angles[0], angles[1]) - params->min_collective);
  double cyclic = fmax(fabs(angles[LIFT_BLADE_ROLL]), fabs(angles[LIFT_BLADE_PITCH]));
  return fmin(room, params->max_cyclic - cyclic) < 1e-12;
}

double lift_coaxial_accelerate_servo(const LiftCoaxialParams *params, double gap, double rate) {
  double frequency = 2 * G_PI * params->servo_frequency;
  return frequency * (frequency * gap - 2 * params->servo_damping * rate);
}

/* By the trapezoidal rule, which is stable at any step. */
void lift_coaxial_move_servos(const LiftCoaxialParams *params, const LiftBladePitch *asked,
                              LiftBladePitch *pitch, LiftBladePitch *rates, double step) {
  double spring = lift_coaxial_accelerate_servo(params, 1, 0) * step;
  double resistance = (spring / 2 - lift_coaxial_accelerate_servo(params, 0, 1)) * step / 2;
  for (int i = 0; i < LIFT_BLADE_AXES; i++) {
    double gap = asked->angles[i] - pitch->angles[i];
    double before = rates->angles[i];
    rates->angles[i] = (before * (1 - resistance) + spring * gap) / (1 + resistance);
    pitch->angles[i] += (before + rates->angles[i]) * step / 2;
    /* The last of the way would be slow subnormal numbers. */
    if (fabs(gap) + fabs(rates->angles[i]) < 1e-14) {
      pitch->angles[i] = asked->angles[i];
      rates->angles[i] = 0;
    }
  }
  *pitch = lift_coaxial_limit_pitch(params, *pitch);
}
