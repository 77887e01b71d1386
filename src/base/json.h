/* Writes indented JSON whose numbers read as they do in CSV. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Start with {.stream = stream}. A key is NULL at the top and inside an array. */
typedef struct {
  FILE *stream;
  int depth;
  gboolean after_item;
} LiftJson;

void lift_json_begin_object(LiftJson *json, const char *key);
void lift_json_end_object(LiftJson *json);
void lift_json_begin_array(LiftJson *json, const char *key);
void lift_json_end_array(LiftJson *json);

/* What is not finite becomes null. */
void lift_json_add_number(LiftJson *json, const char *key, double value);
void lift_json_add_numbers(LiftJson *json, const char *key, const double *values, int count);
void lift_json_add_text(LiftJson *json, const char *key, const char *text);
