/* The read-outs over a picture of the 3D view. They are white on dark glass in either style,
 * because behind them may be bright sand or a night sky. */
#pragma once

#include "app/pen.h"
#include "control/gimbal.h"

typedef enum {
  LIFT_HUD_PLAIN,   /* over any other camera: the phase and the time of day */
  LIFT_HUD_FULL,    /* over the gimbal's picture in the main view */
  LIFT_HUD_COMPACT, /* over that picture in the inset */
} LiftHudStyle;

typedef struct {
  const char *phase;  /* interned; NULL for none */
  double time_of_day; /* s; NaN unless it is passing */

  bool has_battery;
  double voltage, current;
  double charge, reserve; /* from 0 to 1 */

  bool locked;
  LiftGimbalPose gimbal;
  LiftGimbalParams limits;
} LiftHudFacts;

/* What there is to say of the gimbal, translated, or NULL. */
const char *lift_hud_drawing_get_notice(const LiftHudFacts *facts);

/* The top line is taken from the left up to the pixel `menus_end`. */
void lift_hud_drawing_paint(const LiftPen *pen, LiftHudStyle style, const LiftHudFacts *facts,
                            double menus_end);
