/* Liftscope as a library, and the interface of a controller of your own. docs/library.md and
 * docs/own-controller.md have examples.
 *
 * The world frame is east, north, up, and the body frame forward, left, up. Text is UTF-8. */
#ifndef LIFTSCOPE_H
#define LIFTSCOPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Simulations.
 *
 * Names and units are those of scenario files and of CSV: SI, but for degrees, rpm, Ah and percent.
 * One simulation is for one thread at a time, and different ones share nothing that changes.
 * Flying by the LQR law switches GSL's error handler off for the process, since that would abort.
 */

typedef struct LiftscopeSim LiftscopeSim;

/* Later versions may have more. */
enum {
  LIFTSCOPE_BAD_INPUT = 1, /* an argument or a file that cannot be used */
  LIFTSCOPE_FAILED = 2,    /* work that could not be done, such as writing a file */
  LIFTSCOPE_BREAKDOWN = 3, /* of the simulation, in a step */
};

/* A function that fails returns false or NULL, and says why here; it may be given NULL instead. But
 * for a breakdown, it has changed nothing. */
typedef struct {
  int code;
  char message[2048];
} LiftscopeError;

/* Such as "0.1.0". */
const char *liftscope_version(void);

/* Opens a file or a built-in name at time 0. Settings are texts such as "vehicle.mass=2kg" up to a
 * NULL, and the list may be NULL. */
LiftscopeSim *liftscope_open(const char *scenario, const char *const *settings,
                             LiftscopeError *error);
void liftscope_close(LiftscopeSim *sim);

/* What is doubtful about its scenario, from index 0 on; then NULL. They last until it is reset
 * or restored. */
const char *liftscope_warning(const LiftscopeSim *sim, int index);

/* Starts again as it was opened, with these further settings, which must leave it the same signals.
 * A seed is below 2^32; a negative one keeps the scenario's. */
bool liftscope_reset(LiftscopeSim *sim, int64_t seed, const char *const *settings,
                     LiftscopeError *error);

/* Changes a parameter in flight, as in "world.wind=4,0,0", until the next reset. */
bool liftscope_set(LiftscopeSim *sim, const char *setting, LiftscopeError *error);

/* A number of the scenario as it is now, such as "step" or "vehicle.inertia.3"; or a figure of
 * `liftscope info` for its start, such as "hover_speed". What does not apply is NaN. */
bool liftscope_get(const LiftscopeSim *sim, const char *name, double *value, LiftscopeError *error);

/* A copy flies on to the same bits, so it is also a saved state that another can be put back to.
 * That must have the same signals, and from then on resets to what the saved one was opened as. */
LiftscopeSim *liftscope_copy(const LiftscopeSim *sim);
bool liftscope_restore(LiftscopeSim *sim, const LiftscopeSim *saved, LiftscopeError *error);

/* Flying. */

typedef enum {
  LIFTSCOPE_ROTORS = 1,        /* a speed for each rotor */
  LIFTSCOPE_MOMENT = 2,        /* thrust; moments about x, y and z */
  LIFTSCOPE_RATES = 3,         /* thrust; rates p, q and r */
  LIFTSCOPE_ATTITUDE = 4,      /* thrust; roll, pitch and yaw */
  LIFTSCOPE_POSITION = 5,      /* x, y and z; yaw, if wanted */
  LIFTSCOPE_STICK = 6,         /* roll, pitch, yaw and throttle, from -100 to 100 */
  LIFTSCOPE_ATTITUDE_HOLD = 7, /* roll, pitch and yaw, while it holds the height */
} LiftscopeLevel;

/* It holds until the next. The first suspends the scenario's own orders, as a hand on the controls
 * does. */
bool liftscope_command(LiftscopeSim *sim, LiftscopeLevel level, const double *values, int count,
                       LiftscopeError *error);

/* Takes so many steps, or fewer at the scenario's end. If the simulation breaks down, it ends at
 * its last valid state, and fails from then on. */
bool liftscope_step(LiftscopeSim *sim, int64_t steps, LiftscopeError *error);

enum {
  LIFTSCOPE_ENDED = 1, /* it takes no more steps */
  LIFTSCOPE_CRASHED = 2,
  LIFTSCOPE_BROKEN = 4,   /* the simulation has broken down */
  LIFTSCOPE_TOUCHING = 8, /* the ground, water or a deck */
  LIFTSCOPE_ENDLESS = 16, /* as it flies now, neither a duration nor phases will end it */
};

/* The sum of those that hold. */
unsigned liftscope_status(const LiftscopeSim *sim);

/* The name and the time of what has happened since the last reset, from index 0 on; then NULL.
 * Names last as long as the process. */
const char *liftscope_event(const LiftscopeSim *sim, int index, double *time);

/* Signals count from 0, which is the time. Past the last, name and unit are NULL. Texts last until
 * the simulation is closed or restored to another. */
const char *liftscope_signal_name(const LiftscopeSim *sim, int signal);
const char *liftscope_signal_unit(const LiftscopeSim *sim, int signal);
/* -1 if it has none of that name. */
int liftscope_find_signal(const LiftscopeSim *sim, const char *name);
bool liftscope_read(const LiftscopeSim *sim, const int *signals, int count, double *values,
                    LiftscopeError *error);

/* A command, some steps and a reading. Arrays have one row for each simulation. */
typedef struct {
  size_t size; /* sizeof(LiftscopeBatch), so that later versions can add fields */
  LiftscopeLevel level;
  const double *commands; /* NULL for none */
  int command_size;
  int64_t steps;
  const int *signals; /* one row for all, and the same signals in each */
  int signal_count;
  double *values;
  unsigned *statuses; /* may be NULL */
  int threads;        /* 0 for one on each core */
} LiftscopeBatch;

/* If anything is wrong with the batch, none of them moves. One that breaks down only has that in
 * its status. Results are the same with any number of threads, which stay for the calling thread's
 * next batch. */
bool liftscope_step_many(LiftscopeSim *const *sims, int count, const LiftscopeBatch *batch,
                         LiftscopeError *error);

/* Resets each with its own seed and settings, on so many threads; 0 is one on each core. The
 * seeds or the settings may be NULL. If one cannot be reset, none is. */
bool liftscope_reset_many(LiftscopeSim *const *sims, int count, const int64_t *seeds,
                          const char *const *const *settings, int threads, LiftscopeError *error);

/* Writes the flight since the last reset, for the window to open: its samples as NAME.ulg, or its
 * commands as the scenario NAME.lift.yaml. That takes as long as flying it again. */
bool liftscope_save(const LiftscopeSim *sim, const char *path, LiftscopeError *error);

/* Controllers.
 *
 * A controller is a shared object that defines `liftscope_controller`. It need not link to
 * anything. It computes in SI and radians. */

/* One run of a controller. Later versions may add fields at the end. */
typedef struct {
  double period; /* from one run to the next */

  /* The vehicle as its sensors tell it. */
  double position[3], velocity[3]; /* world frame */
  double quaternion[4];            /* w, x, y, z; from body to world */
  double rotation[3][3];           /* the same, by rows */
  double euler[3];                 /* roll, pitch, yaw */
  double rate[3];                  /* body frame */

  /* Where it should be. Only while `follows_position` is true is that the order: else it is to hold
   * an attitude or rates, or to fly a flip. */
  double setpoint_position[3], setpoint_velocity[3], setpoint_acceleration[3], setpoint_yaw;
  bool follows_position;

  /* What the built-in position loops, the stick or a flip ask for. While `follows_rate` is true,
   * the rate alone counts. What you leave in the last two is charted as `setpoint.roll` to
   * `setpoint.r`. */
  bool follows_rate;
  double wanted_rotation[3][3];
  double wanted_euler[3], wanted_rate[3];

  /* What a controller may believe. */
  double mass, inertia[3], gravity, max_thrust;
  bool is_held; /* by the ground or the motors' limits, so that an integral would wind up */

  const double *parameters; /* in their declared order */
  double *memory;           /* zeros whenever it takes over, and then as you leave it */
  double *signals;          /* to fill in, in their declared order */

  /* For the mixer. They come as the thrust that the built-in loops ask for, and no moment. */
  double thrust, moment[3];
} LiftscopeLoop;

/* Names are of small letters, digits and underscores. A unit of Liftscope's, written as in a CSV
 * header such as "1/s" or "deg", counts for files, forms, charts and the three numbers here. Any
 * other is only shown, and its values pass as they are. All texts but names may be NULL. */
typedef struct {
  const char *name, *unit;
  double value, min, max;
  const char *label, *help;
} LiftscopeParameter;

typedef struct {
  const char *name, *unit, *help;
} LiftscopeSignal;

/* It rises whenever a field is added. Controllers of earlier versions keep loading. */
#define LIFTSCOPE_CONTROLLER_VERSION 1

typedef struct {
  int version;      /* LIFTSCOPE_CONTROLLER_VERSION */
  const char *name; /* for `vehicle.controller.law` */
  const char *title, *help, *equation;
  const LiftscopeParameter *parameters; /* up to one without a name; at most 24 */
  const LiftscopeSignal *signals;       /* the same; at most 16 */
  int memory_size;                      /* in doubles; at most 64 */
  bool controls_position;               /* for the diagram: it replaces the outer loops too */
  /* It must keep nothing anywhere but in `memory`: flights are rewound, and many run at once. */
  void (*update)(LiftscopeLoop *loop);
} LiftscopeController;

#ifdef __GNUC__
__attribute__((visibility("default")))
#endif
extern const LiftscopeController liftscope_controller;

/* Runs the code in a file, and returns the name by which scenarios can then choose it as their law.
 * A process can load four, each for good. No other thread may be using the library meanwhile.
 * Open the simulations that are to know it afterwards. */
const char *liftscope_load_controller(const char *path, LiftscopeError *error);

#ifdef __cplusplus
}
#endif

#endif
