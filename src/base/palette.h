/* The colours that charts, controls and the 3D view share. They come from Okabe and Ito's set for
 * colour-blind viewers, and read on light and dark backgrounds. */
#pragma once

/* sRGB, from 0 to 1. */
typedef struct {
  double red, green, blue;
} LiftColor;

/* A share below 0 or above 1 gives one of the two. */
LiftColor lift_color_mix(LiftColor from, LiftColor to, double share);

/* 0, 1 and 2 are x, y and z, or roll, pitch and yaw. */
LiftColor lift_palette_axis(int axis);
/* Rotors count from 0; after eight the colours repeat. */
LiftColor lift_palette_rotor(int rotor);
/* For a signal that is alone in its chart. */
LiftColor lift_palette_single(void);

/* Dark or white, whichever reads on this colour. */
LiftColor lift_palette_ink_on(LiftColor color);
