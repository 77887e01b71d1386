/* How a scenario names a model for a vehicle or for scenery. It changes only the looks. */
#pragma once

#include "mesh/manifest.h"

enum {
  LIFT_MAX_BINDINGS = 16
};

/* clang-format off */
#define LIFT_FITTING_PARAMS(X)                                                                     \
  X(LiftPath, file, N_("Model"),                                                                   \
    N_("A bundle's name or folder, or an OBJ, glTF, COLLADA or STL file."),                        \
    .patterns = LIFT_WORDS(LIFT_MODEL_PATTERNS, "*.xml"), .keywords = N_("3D mesh CAD geobundle"), \
    .marker = LIFT_MANIFEST_NAME, .offers = LIFT_WORDS("none"),                                    \
    .flags = LIFT_MODEL | LIFT_LIVE | LIFT_COMMON)                                                 \
  X(double, scale, N_("Model scale"),                                                              \
    N_("1 is its true size. Auto fits it to a vehicle, or to an actor's given size."),             \
    .unset = "auto", .min = 1e-9, .max = 1e9, .flags = LIFT_LIVE)                                  \
  X(LiftChoice, up, N_("Model's up axis"), N_("Auto is the bundle's, or usual for the format."),   \
    .choices = LIFT_AXIS_CHOICES, .unset = "auto", .flags = LIFT_LIVE)                             \
  X(double, yaw, N_("Model's turn"), N_("To the left, until its nose points forward."),            \
    .unit = LIFT_DEGREE, .unset = "auto", .min = -720, .max = 720, .step = 1, .flags = LIFT_LIVE)  \
  X(LiftVec3, offset, N_("Model offset"),                                                          \
    N_("Of its origin from the centre of mass, or from the middle of an actor's base. Auto stands "\
       "it on the ground."),                                                                       \
    .unit = LIFT_METRE, .unset = "auto", .min = -1e6, .max = 1e6, .step = 0.002,                   \
    .parts = LIFT_WORDS(N_("forward"), N_("left"), N_("up")), .flags = LIFT_LIVE)

#define LIFT_BINDING_PARAMS(X)                                                                     \
  X(LiftName, part, N_("Part"), N_("A group ID, or a part's name."),                               \
    .flags = LIFT_REQUIRED | LIFT_COMMON)                                                          \
  X(LiftName, signal, N_("Signal"),                                                                \
    N_("Any signal; rotor.N.angle; rotor, for the one at its pivot; or none."),                    \
    .offers = LIFT_USUAL_SIGNALS, .flags = LIFT_SIGNAL | LIFT_REQUIRED | LIFT_COMMON)              \
  X(double, from, N_("At rest"), N_("The signal's value at which the part is at rest."),           \
    .min = -1e9, .max = 1e9, .step = 0.1)                                                          \
  X(double, to, N_("At the limit"),                                                                \
    N_("That at which it is at its limit. Auto turns it by an angle itself, and else is 100 % or 1."),\
    .unset = "auto", .min = -1e9, .max = 1e9, .step = 0.1)

#define LIFT_MODEL_PARAMS(X)                                                                       \
  X(LiftFitting, fitting, NULL, NULL, .section = &lift_fitting_section, .flags = LIFT_INLINE)      \
  X(LiftBindings, bind, N_("Bindings"),                                                            \
    N_("Signals that move its parts, beside or in place of those that its bundle names."),         \
    .section = &lift_binding_section, .most_count = LIFT_MAX_BINDINGS,                             \
    .example = "{part: \"1\", signal: rotor}", .keywords = N_("animate articulation"),             \
    .flags = LIFT_LIST | LIFT_LIVE)
/* clang-format on */

typedef struct {
  LIFT_FITTING_PARAMS(LIFT_AS_FIELD)
} LiftFitting;

typedef struct {
  LIFT_BINDING_PARAMS(LIFT_AS_FIELD)
} LiftBinding;

typedef struct {
  int count;
  LiftBinding items[LIFT_MAX_BINDINGS];
} LiftBindings;

typedef struct {
  LIFT_MODEL_PARAMS(LIFT_AS_FIELD)
} LiftModelParams;

extern const LiftSection lift_fitting_section, lift_model_section;
