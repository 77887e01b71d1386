/* The four charts of a flight: position, Euler angles, rotor speeds and battery voltage. */
#pragma once

#include "app/charts-view.h"
#include "app/session.h"

/* A view that follows the session. */
LiftChartsView *lift_flight_charts_new(LiftSession *session);
