/* Paints the picture of a flight. The vehicle is larger than life, and a long way down to the
 * ground is shortened; a label gives the true height. */
#pragma once

#include "app/pen.h"
#include "app/preview.h"

void lift_preview_drawing_paint(const LiftPen *pen, const LiftPreview *preview);
