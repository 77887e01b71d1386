#include "base/json.h"

#include "base/number.h"

#include <math.h>
#include <stdbool.h>

static void put_text(FILE *stream, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  fputc('"', stream);
  for (const char *at = valid; *at; at++) {
    if (*at == '"' || *at == '\\')
      fprintf(stream, "\\%c", *at);
    else if (g_ascii_iscntrl(*at))
      fprintf(stream, "\\u%04x", (unsigned)*at);
    else
      fputc(*at, stream);
  }
  fputc('"', stream);
}

static void begin_item(LiftJson *json, const char *key) {
  if (json->depth > 0)
    fprintf(json->stream, "%s\n%*s", json->after_item ? "," : "", 2 * json->depth, "");
  if (key) {
    put_text(json->stream, key);
    fputs(": ", json->stream);
  }
  json->after_item = TRUE;
}

static void begin(LiftJson *json, const char *key, char bracket) {
  begin_item(json, key);
  fputc(bracket, json->stream);
  json->depth++;
  json->after_item = FALSE;
}

static void end(LiftJson *json, char bracket) {
  json->depth--;
  if (json->after_item)
    fprintf(json->stream, "\n%*s", 2 * json->depth, "");
  fprintf(json->stream, "%c%s", bracket, json->depth == 0 ? "\n" : "");
  json->after_item = TRUE;
}

void lift_json_begin_object(LiftJson *json, const char *key) {
  begin(json, key, '{');
}

void lift_json_end_object(LiftJson *json) {
  end(json, '}');
}

void lift_json_begin_array(LiftJson *json, const char *key) {
  begin(json, key, '[');
}

void lift_json_end_array(LiftJson *json) {
  end(json, ']');
}

void lift_json_add_number(LiftJson *json, const char *key, double value) {
  begin_item(json, key);
  bool is_count = fabs(value) < 9e15 && value == floor(value); /* which keeps all its digits */
  fputs(isfinite(value) ? lift_number_format(value, is_count ? 16 : 10).text : "null",
        json->stream);
}

void lift_json_add_numbers(LiftJson *json, const char *key, const double *values, int count) {
  begin_item(json, key);
  fputc('[', json->stream);
  for (int i = 0; i < count; i++)
    fprintf(json->stream, "%s%s", i > 0 ? ", " : "",
            isfinite(values[i]) ? lift_number_text(values[i]).text : "null");
  fputc(']', json->stream);
}

void lift_json_add_text(LiftJson *json, const char *key, const char *text) {
  begin_item(json, key);
  put_text(json->stream, text);
}
