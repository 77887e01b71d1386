/* Parameters, declared once. A component lists them in a macro, and that list becomes both its
 * struct and the table from which files, --set, forms and the manual work:
 *
 *   #define LIFT_MOTOR_PARAMS(X) \
 *     X(double, time_constant, N_("Motor lag"), N_("Time to ..."), .unit = LIFT_SECOND, .max = 2)
 *
 *   typedef struct { LIFT_MOTOR_PARAMS(LIFT_AS_FIELD) } LiftMotorParams;
 *
 *   #define LIFT_OWNER LiftMotorParams
 *   const LiftSection lift_motor_section = LIFT_SECTION(LIFT_MOTOR_PARAMS);
 *   #undef LIFT_OWNER
 *
 * Structs of parameters hold SI values and no pointers, so they can be copied freely. */
#pragma once

#include "base/units.h"
#include "base/vec3.h"
#include "base/words.h"

#include <glib/gi18n-lib.h>
#include <stdbool.h>
#include <stddef.h>

enum {
  LIFT_MAX_NUMBERS = 32,
  LIFT_MAX_TEXT = 511,
  LIFT_MAX_NAME = 127,
  LIFT_MAX_PATH = 1023
};

typedef struct {
  int count;
  double values[LIFT_MAX_NUMBERS];
} LiftNumbers;

typedef struct {
  char text[LIFT_MAX_TEXT + 1];
} LiftText;

/* A shorter text, for lists that hold many. */
typedef struct {
  char text[LIFT_MAX_NAME + 1];
} LiftName;

/* Cuts what is too long at a whole character, and leaves no old bytes behind. */
void lift_name_set(LiftName *name, const char *text);

/* A text that names a file, and whose parameter has `patterns`. It is read as counting from the
 * file that holds it, or from the working folder if it was typed, and is kept absolute. */
typedef struct {
  char text[LIFT_MAX_PATH + 1];
} LiftPath;

/* Rows of numbers, which may be far more than a struct should carry; see matrix.h. */
typedef struct {
  GQuark text;
} LiftMatrix;

/* An index into the parameter's choices. */
typedef int LiftChoice;

/* Holds the place of a key, such as `base`, that the reader's caller interprets. */
typedef char LiftDirective;

/* The C type of a field decides this. Any other struct is a section. */
typedef enum {
  LIFT_PARAM_NUMBER,    /* double; NaN when unset */
  LIFT_PARAM_VECTOR,    /* LiftVec3; NaN when unset */
  LIFT_PARAM_NUMBERS,   /* LiftNumbers; empty when unset */
  LIFT_PARAM_SWITCH,    /* bool */
  LIFT_PARAM_CHOICE,    /* LiftChoice; -1 when unset */
  LIFT_PARAM_TEXT,      /* LiftText, LiftName or LiftPath; empty when unset */
  LIFT_PARAM_MATRIX,    /* LiftMatrix; 0 when unset */
  LIFT_PARAM_DIRECTIVE, /* LiftDirective */
  LIFT_PARAM_SECTION,
} LiftParamType;

typedef enum {
  LIFT_LIVE = 1 << 0,      /* may change in flight */
  LIFT_REQUIRED = 1 << 1,  /* starts unset, and must not stay so */
  LIFT_ABOVE_MIN = 1 << 2, /* the minimum itself is out of range */
  LIFT_WHOLE = 1 << 3,     /* has no fraction */
  LIFT_INLINE = 1 << 4,    /* a section whose keys stand among its parent's */
  LIFT_OPTIONAL = 1 << 5,  /* a section that requires nothing while it is left alone */
  LIFT_LIST = 1 << 6,      /* a section that repeats: a struct of `int count` and an array */
  LIFT_COMMON = 1 << 7,    /* forms show it before the others */
  LIFT_RISING = 1 << 8,    /* a number that grows from each item of its list to the next */
  LIFT_CONDITION = 1 << 9, /* a text that compares a signal with a value */
  LIFT_SIGNAL = 1 << 10,   /* a text that names a signal */
  LIFT_MODEL = 1 << 11,    /* a path of a 3D model, in whose place the name of one may stand */
} LiftParamFlags;

typedef struct LiftSection LiftSection;

typedef struct {
  LiftParamType type;
  const char *field;
  const char *key; /* only where the field cannot have the name that files use */
  size_t offset, size;
  const char *label, *help; /* to be translated */
  const char *keywords;     /* the same; other words by which people look for it */

  unsigned flags;
  LiftUnit unit;
  double fallback, min, max; /* in that unit */
  double usual[2];           /* in that unit; a bare number outside is probably meant in another */
  double step;               /* in that unit, for dragging; without one, a drag multiplies */
  const char *example; /* as YAML, what a form adds: a section, a list's item or an event's key */
  const char *const *parts;    /* the names of a vector's or a fixed list's numbers */
  const char *unset;           /* if it may be left unset, the word for that, such as "auto" */
  const char *cancels;         /* the key of a neighbour that says the same in another way */
  const char *voids;           /* the key of a neighbour that means nothing once this is given */
  const char *const *choices;  /* NULL-terminated */
  const char *remedy;          /* to be translated; a further one for a word that is none of them */
  const char *refers_to;       /* the list whose items a text names, with commas between them */
  const char *const *offers;   /* words with a meaning of their own in such a text or a condition */
  const char *const *patterns; /* only of a LiftPath: the files to offer, such as "*.png" */
  const char *marker;          /* of a model: the file in a folder that makes it one */
  int least_count, most_count; /* of numbers, list items, or a matrix's rows and columns */
  const LiftSection *section;
  bool (*uses)(const void *item, const char *key); /* of a list whose items ignore some keys */
} LiftParam;

struct LiftSection {
  const LiftParam *params; /* ends with a NULL field */
  size_t size;
};

/* clang-format off */
#define LIFT_PARAM_TYPE(ctype)                                                                     \
  _Generic((ctype *)NULL,                                                                          \
           double *: LIFT_PARAM_NUMBER,                                                            \
           LiftVec3 *: LIFT_PARAM_VECTOR,                                                          \
           LiftNumbers *: LIFT_PARAM_NUMBERS,                                                      \
           bool *: LIFT_PARAM_SWITCH,                                                              \
           LiftChoice *: LIFT_PARAM_CHOICE,                                                        \
           LiftText *: LIFT_PARAM_TEXT,                                                            \
           LiftName *: LIFT_PARAM_TEXT,                                                            \
           LiftPath *: LIFT_PARAM_TEXT,                                                            \
           LiftMatrix *: LIFT_PARAM_MATRIX,                                                        \
           LiftDirective *: LIFT_PARAM_DIRECTIVE,                                                  \
           default: LIFT_PARAM_SECTION)
#define LIFT_AS_FIELD(ctype, name, ...) ctype name;
#define LIFT_AS_PARAM(ctype, name, label_text, ...)                                                \
  {.type = LIFT_PARAM_TYPE(ctype), .field = #name, .offset = offsetof(LIFT_OWNER, name),           \
   .size = sizeof(ctype), .label = (label_text), .help = __VA_ARGS__},
#define LIFT_SECTION(list) {(const LiftParam[]){list(LIFT_AS_PARAM) {0}}, sizeof(LIFT_OWNER)}
/* clang-format on */

/* One parameter within a struct of parameters, however deep. */
typedef struct {
  const LiftParam *param;
  size_t offset;
} LiftSlot;

static inline bool lift_given(double value) {
  return !isnan(value);
}

static inline double lift_given_or(double value, double otherwise) {
  return isnan(value) ? otherwise : value;
}

static inline void *lift_slot_get(LiftSlot slot, const void *values) {
  return (char *)values + slot.offset;
}

static inline bool lift_param_is_numeric(const LiftParam *param) {
  return param->type == LIFT_PARAM_NUMBER || param->type == LIFT_PARAM_VECTOR ||
         param->type == LIFT_PARAM_NUMBERS;
}

/* Whether it is a section that does not repeat. */
static inline bool lift_param_is_group(const LiftParam *param) {
  return param->section && !(param->flags & LIFT_LIST);
}

const char *lift_param_get_key(const LiftParam *param);

/* In these, `value` points to the parameter's own field. */
void lift_param_reset(const LiftParam *param, void *value);
bool lift_param_is_set(const LiftParam *param, const void *value);
bool lift_param_is_default(const LiftParam *param, const void *value);
bool lift_param_equal(const LiftParam *param, const void *a, const void *b);
/* The numbers of a number, a vector or a list of numbers; NULL for other types. */
double *lift_param_get_numbers(const LiftParam *param, const void *value, int *count);
/* The offset of an item from the start of its list. */
size_t lift_param_item_offset(const LiftParam *list, int index);

void lift_section_reset(const LiftSection *section, void *values);

/* These start from zeros, and do not touch the spare room of lists. */
void lift_section_init(const LiftSection *section, void *zeros);
void lift_section_copy(const LiftSection *section, void *zeros, const void *values);

bool lift_section_equal(const LiftSection *section, const void *a, const void *b);

/* The section's parameters as a file sees them, with inline sections opened. */
GArray *lift_section_list(const LiftSection *section);

/* Gets each parameter of a section, however deep, with its dotted path, which lasts for the
 * call; a list counts as one. For a section it returns whether to go into it. */
typedef bool (*LiftVisitFunc)(LiftSlot slot, const char *path, void *data);
void lift_section_walk(const LiftSection *section, LiftVisitFunc visit, void *data);

/* The dotted paths of the parameters that name files, in every item that a list could have. */
char **lift_section_list_file_keys(const LiftSection *section);

/* Finds a key of the section as people may type it. The slot has no param if there is none. */
LiftSlot lift_section_find(const LiftSection *section, const char *key);

/* The key that a single value in place of the section is short for: its `base`, or else its path.
 * NULL if there is none. */
const char *lift_section_find_short_key(const LiftSection *section);

/* Finds a dotted path of keys, such as "rotor.max_speed" or "rotors.2.spin". */
LiftSlot lift_section_find_path(const LiftSection *section, const char *path);

/* The same for one number, which may be a part of several, as in "inertia.3" or "wind.x". `part`
 * counts from 0. */
LiftSlot lift_section_find_number(const LiftSection *section, const char *path, int *part);

/* "a" and "b" give "a.b"; "" and "b" give "b". */
char *lift_path_join(const char *path, const char *key);
/* "a.b" and "c" give "a.c". */
char *lift_path_beside(const char *path, const char *key);
/* Whether its first key is this one, as people may type it. */
bool lift_path_starts_with(const char *path, const char *key);
