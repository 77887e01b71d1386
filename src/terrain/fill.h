#pragma once

/* Replaces each NaN of a grid, which has at least one other value, by a smooth surface that meets
 * the values around it and stays within their range. The time is linear in the cells. */
void lift_fill_holes(float *values, int columns, int rows);
