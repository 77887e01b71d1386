/* What our own ULog files have beside PX4's topics. docs/logs.md describes them. */
#pragma once

#include "log/builder.h"

#define LIFT_SAVED_TOPIC "liftscope"

/* Keys of information. The first has a line for each double of the topic: its signal's name, and
 * after tabs any labels. Of the second, the last one that ends in the given way counts. */
#define LIFT_SAVED_SIGNALS "liftscope_signals"
#define LIFT_SAVED_SCENARIO "liftscope_scenario"
#define LIFT_SAVED_SCENARIO_END "\n...\n"
#define LIFT_SAVED_FORMAT "liftscope_format"

enum {
  LIFT_SAVED_VERSION = 1
};

/* Empties the text, if it is a whole one. */
void lift_saved_take_scenario(LiftLog *log, GString *text);

/* Gives a sealed log its signals and events. False if it is none of ours after all. */
bool lift_saved_interpret(LiftLog *log, const char *signals);
