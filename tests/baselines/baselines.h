/* What the speed of a flight is measured against. Each flies a quadcopter of 1.5 kg by RK4 at 1 ms,
 * and checks where that took it. */
#pragma once

/* The least that a closed loop takes: position and attitude control and a mixer, with a diagonal
 * inertia and without drag, air, ground, battery or signals. */
void lift_baseline_fly_bare(int steps);

/* MuJoCo at its best: one free body with four actuators, and no controller, contacts or sensors. It
 * writes a file in the current folder. */
void lift_baseline_fly_mujoco(int steps);
