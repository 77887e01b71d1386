/* A delay as a sampled linear system of the third order.
 *
 * Sampled systems are kept in delta form: x moves on by T (A x + B u) in a period T. Unlike those
 * of the shift form, their numbers stay well apart however short that is. Where the shift form has
 * z, this has (z - 1) / T. */
#pragma once

#include <complex.h>

enum {
  LIFT_DELAY_ORDER = 3
};

typedef struct {
  double a[LIFT_DELAY_ORDER][LIFT_DELAY_ORDER], b[LIFT_DELAY_ORDER], c[LIFT_DELAY_ORDER], d;
} LiftDelayModel;

/* Exact up to three periods. A longer one is Padé's approximation, whose phase is within 1.15°
 * up to half a turn. */
LiftDelayModel lift_delay_model(double delay, double period);

/* At a frequency in rad/s: the response of that model, and of the true delay. Between two samples
 * the latter takes the straight line. */
double complex lift_delay_model_respond(double delay, double period, double frequency);
double complex lift_delay_respond(double delay, double period, double frequency);

/* The delta form's variable for a frequency, and the continuous pole for one of its own. */
double complex lift_delta_of_frequency(double frequency, double period);
double complex lift_delta_to_pole(double complex delta, double period);
