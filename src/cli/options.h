/* What the command lines of all commands have in common. Errors of usage have their own code. */
#pragma once

#include "base/frame.h"
#include "log/csv-options.h"
#include "sim/scenario.h"

typedef struct {
  const char *name;    /* of the command; NULL for the window */
  const char *operand; /* as the help shows it; NULL if there is none */
  bool needs_operand, takes_many;
  bool takes_logs;             /* and so the options for CSV */
  bool reads_table;            /* rather than a scenario */
  const char *summary;         /* translated, as is the next */
  const char *examples;        /* may be NULL */
  const GOptionEntry *entries; /* its own; may be NULL */
} LiftUsage;

/* A command that reads a scenario takes --set, --controller and --frame. */
typedef struct {
  char *source;
  char **sources;      /* that and any more */
  bool names_model;    /* rather than a scenario */
  bool keeps_warnings; /* of its scenario to itself */
  char **overrides;
  LiftFrame frame;
  LiftCsvOptions csv;
  bool names_table; /* by a --log-frame, even one that leaves it to a guess */
} LiftOptions;

/* Parses arguments, of which the first is the command's name. --help and --version end the program.
 */
gboolean lift_options_parse(LiftOptions *options, const LiftUsage *usage, char **arguments,
                            GError **error);
void lift_options_clear(LiftOptions *options);

/* Reads an option's number, with any unit, into SI. Without a text, the number stays as it is. */
gboolean lift_options_read_number(const char *option, const char *text, const LiftParam *range,
                                  double *number, GError **error);

#define LIFT_LATEST_LOG_TIME 1e8 /* s */

/* The same for --from and --to, in s. */
gboolean lift_options_read_stretch(const char *first, const char *last, double latest, double *from,
                                   double *to, GError **error);

/* Whether an output's name has no extension but one that suits CSV. */
bool lift_options_names_csv(const char *path);

/* Reads an option's choice. Without a text, it is the first. */
gboolean lift_options_read_word(const char *option, const char *text, const char *const *words,
                                int *index, GError **error);

/* Loads the source, or else the default scenario, and prints its warnings. It refuses a log. */
LiftScenario *lift_options_load(const LiftOptions *options, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LiftOptions, lift_options_clear)
