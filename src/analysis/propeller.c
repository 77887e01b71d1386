#include "analysis/propeller.h"

#define LIFT_OWNER LiftPropeller
const LiftSection lift_propeller_section = LIFT_SECTION(LIFT_PROPELLER_PARAMS);
#undef LIFT_OWNER

#define LIFT_OWNER LiftThrustPoint
const LiftSection lift_thrust_point_section = LIFT_SECTION(LIFT_THRUST_POINT_PARAMS);
#undef LIFT_OWNER

/* T = C_T ρ n² D⁴ and P = Q ω = C_P ρ n³ D⁵, where n = ω / 2π. */
LiftCoefficients lift_coefficients_from_propeller(const LiftPropeller *propeller, double density) {
  return (LiftCoefficients){
      .thrust = propeller->ct * density * pow(propeller->diameter, 4) / pow(2 * G_PI, 2),
      .torque = propeller->cp * density * pow(propeller->diameter, 5) / pow(2 * G_PI, 3),
      .density = density,
  };
}

LiftCoefficients lift_coefficients_from_point(const LiftThrustPoint *point) {
  double square = point->speed * point->speed;
  return (LiftCoefficients){point->thrust / square, point->torque / square, point->density};
}

LiftPropeller lift_coefficients_to_propeller(LiftCoefficients coefficients, double diameter) {
  LiftPropeller unit = {.diameter = diameter, .ct = 1, .cp = 1};
  LiftCoefficients per_unit = lift_coefficients_from_propeller(&unit, coefficients.density);
  return (LiftPropeller){.diameter = diameter,
                         .ct = coefficients.thrust / per_unit.thrust,
                         .cp = coefficients.torque / per_unit.torque};
}

LiftRotorParams lift_coefficients_apply(LiftCoefficients coefficients, LiftRotorParams rotor) {
  double ratio = rotor.torque_coefficient / rotor.thrust_coefficient;
  double scale = rotor.reference_density / coefficients.density;
  rotor.thrust_coefficient = coefficients.thrust * scale;
  rotor.torque_coefficient =
      lift_given_or(coefficients.torque * scale, rotor.thrust_coefficient * ratio);
  return rotor;
}
