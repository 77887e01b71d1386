/* A geobundle's manifest.xml: what the model is called, its files, and how its parts turn. */
#pragma once

#include "mesh/upright.h"
#include "schema/param.h"

enum {
  LIFT_MAX_GROUPS = 1000
};

#define LIFT_MANIFEST_MOST_BYTES ((size_t)4 << 20)

/* As a signal, the vehicle's rotor that is at the group's pivot. */
#define LIFT_NEAREST_ROTOR "rotor"

#define LIFT_USUAL_SIGNALS                                                            \
  LIFT_WORDS(LIFT_NEAREST_ROTOR, "gear", "gimbal.pitch", "gimbal.roll", "stick.roll", \
             "stick.pitch", "stick.yaw", "stick.throttle", "time")

/* clang-format off */
#define LIFT_BUNDLE_PARAMS(X)                                                                      \
  X(LiftName, name, N_("Name"), N_("Under which it appears in menus."), .flags = LIFT_COMMON)      \
  X(double, factor, N_("Metres in a unit"), N_("0.001 for a model in millimetres."),               \
    .fallback = 1, .min = 1e-12, .max = 1e12)                                                      \
  X(LiftChoice, up, N_("Up axis"), N_("Auto is usual for its format."),                            \
    .choices = LIFT_AXIS_CHOICES, .unset = "auto")                                                 \
  X(double, yaw, N_("Turn"), N_("To the left, until its nose points along the arrow."),            \
    .unit = LIFT_DEGREE, .min = -720, .max = 720, .step = 1)

#define LIFT_HINGE_PARAMS(X)                                                                       \
  X(LiftVec3, axis, N_("Axis"), N_("Of any length. Turns about it are right-handed."),             \
    .min = -1e30, .max = 1e30, .step = 0.01)                                                       \
  X(double, limit, N_("Limit"), N_("The turn at a value of 1; 0 is a full turn."),                 \
    .unit = LIFT_DEGREE, .min = -36000, .max = 36000, .step = 1)                                   \
  X(LiftName, signal, N_("Moved by"), N_("A signal; “rotor” is the one at the pivot."),            \
    .offers = LIFT_USUAL_SIGNALS)                                                                  \
  X(LiftName, id, N_("Group ID"), N_("Groups that share one move together."),                      \
    .flags = LIFT_COMMON)
/* clang-format on */

typedef struct {
  LIFT_BUNDLE_PARAMS(LIFT_AS_FIELD)
} LiftBundleParams;

/* A zero axis is none, and an empty id too. */
typedef struct {
  LIFT_HINGE_PARAMS(LIFT_AS_FIELD)
} LiftHinge;

extern const LiftSection lift_bundle_section, lift_hinge_section;

typedef struct {
  char *name;
  int line; /* 0 if it was not read from a file */
} LiftMember;

/* Parts that turn about one pivot. */
typedef struct {
  GArray *members; /* LiftMember; one at least */
  LiftVec3 pivot;  /* in the model's coordinates */
  LiftHinge hinge;
  /* Comments and unknown elements above it and within it, as lines of XML, to be written back. */
  GString *preface, *extras;
} LiftGroup;

typedef struct {
  LiftBundleParams params;
  LiftPath geometry, materials; /* as written; either may be empty */
  GPtrArray *groups;            /* LiftGroup */
  GString *preface, *extras;    /* as a group's */
  GString *attributes;          /* of the root */
  GString *postscript;          /* what stands below the last group */
} LiftManifest;

LiftManifest *lift_manifest_new(void);
LiftManifest *lift_manifest_copy(const LiftManifest *manifest);
void lift_manifest_free(LiftManifest *manifest);

/* The text is UTF-8 with Unix line ends. Messages start with `name` and a line. Warnings are added
 * to an array of strings that frees them, if there is one. */
LiftManifest *lift_manifest_parse(const char *text, const char *name, GPtrArray *warnings,
                                  GError **error);

char *lift_manifest_dup_text(const LiftManifest *manifest);

/* At the end, and still without members. */
LiftGroup *lift_manifest_add_group(LiftManifest *manifest);
void lift_group_add_member(LiftGroup *group, const char *name, int line);

/* Their names, with commas between them. */
char *lift_group_dup_members(const LiftGroup *group);

static inline LiftGroup *lift_manifest_get_group(const LiftManifest *manifest, guint index) {
  return manifest->groups->pdata[index];
}

static inline const LiftMember *lift_group_get_member(const LiftGroup *group, guint index) {
  return &g_array_index(group->members, LiftMember, index);
}

static inline bool lift_group_has_id(const LiftGroup *group, const char *id) {
  return *group->hinge.id.text && lift_words_equal(id, group->hinge.id.text);
}

/* The turn at a value of 1, in radians. */
static inline double lift_hinge_get_travel(const LiftHinge *hinge) {
  return hinge->limit != 0 ? hinge->limit : 2 * G_PI;
}

static inline bool lift_hinge_has_axis(const LiftHinge *hinge) {
  return lift_vec3_length(hinge->axis) > 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(LiftManifest, lift_manifest_free)
