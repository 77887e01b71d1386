/* Holds a height with a loop of its own, and saves the flight for the window.
 *
 *   cc fly.c $(pkg-config --cflags --libs liftscope) -o fly && ./fly && liftscope climb.ulg
 */
#include <liftscope.h>
#include <stdio.h>

static bool climb(LiftscopeSim *sim, LiftscopeError *error) {
  const int signals[] = {liftscope_find_signal(sim, "position.z"),
                         liftscope_find_signal(sim, "velocity.z")};
  double seen[2] = {0};
  double mass = 0;
  if (!liftscope_get(sim, "mass", &mass, error))
    return false;

  while (!(liftscope_status(sim) & LIFTSCOPE_ENDED)) {
    if (!liftscope_read(sim, signals, 2, seen, error))
      return false;
    double thrust = mass * (9.81 + 2 * (5 - seen[0]) - 3 * seen[1]);
    if (!liftscope_command(sim, LIFTSCOPE_ATTITUDE, (double[]){thrust, 0, 0, 0}, 4, error) ||
        !liftscope_step(sim, 10, error))
      return false;
  }
  printf("It is %.1f m up.\n", seen[0]);
  return liftscope_save(sim, "climb.ulg", error);
}

int main(void) {
  LiftscopeError error;
  LiftscopeSim *sim = liftscope_open("x500", (const char *[]){"duration=10", NULL}, &error);
  bool ok = sim && climb(sim, &error);
  if (!ok)
    fprintf(stderr, "%s\n", error.message);
  liftscope_close(sim);
  return !ok;
}
