/* "Fly this log": a scenario that starts as a log does at some moment, and gives the simulated
 * vehicle the orders that the real one had from there on. Any thread. */
#pragma once

#include "log/log.h"
#include "sim/scenario.h"

typedef enum {
  LIFT_ORDERS_AUTO,     /* the first of the next three that the log has for most of the stretch */
  LIFT_ORDERS_POSITION, /* its position setpoints, and where it has none, where it was */
  LIFT_ORDERS_ATTITUDE, /* its attitude setpoints */
  LIFT_ORDERS_PATH,     /* where it was */
} LiftLoggedOrders;

#define LIFT_ORDERS_CHOICES LIFT_WORDS("auto", "position", "attitude", "path")

typedef struct {
  double from, to; /* in s of the log; NaN for its take-off and its end */
  LiftLoggedOrders orders;
  bool keeps_charts; /* the stand-in's */
} LiftReenactment;

/* With the vehicle and the world of the stand-in, and meant for a file in the folder. Fills in what
 * was left open. Its time 0 is `from`. */
LiftScenario *lift_reenactment_new(LiftReenactment *wish, const LiftLog *log,
                                   const LiftScenario *stand_in, const char *folder,
                                   GError **error);
