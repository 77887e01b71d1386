/* The files from data/ that are built into the program. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define LIFT_SUFFIX ".lift.yaml"
#define LIFT_DEFAULT_SCENARIO "tour"
#define LIFT_DEFAULT_VEHICLE "camera-quad"

/* What a file is about. */
typedef enum {
  LIFT_TOPIC_SCENARIO,
  LIFT_TOPIC_VEHICLE,
  LIFT_TOPIC_WORLD,
  LIFT_TOPIC_ANY, /* only to search by */
} LiftTopic;

/* Names in alphabetical order. */
char **lift_builtin_list(LiftTopic topic);

/* Of any topic. The name may be any bytes. */
bool lift_builtin_exists(const char *name);

/* Matches each title, description, caption and vehicle's name in such a file. Its first group is
 * without the quotes. */
#define LIFT_BUILTIN_WORDS                                                                 \
  "(?|(?:caption|title): \\K\"([^\"]+)\"|^(?:title|description|  name): \\K(.+)|caption: " \
  "\\K([^\"}]+))"

/* The text of the file with this name as people may type it, in the user's language; or NULL. It is
 * never freed. */
const char *lift_builtin_get_text(LiftTopic topic, const char *name);
